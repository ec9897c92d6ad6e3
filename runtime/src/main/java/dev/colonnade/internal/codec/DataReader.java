package dev.colonnade.internal.codec;

import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.ChangeQueue;
import java.util.Collection;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** Reads what saves, prefabs and logs share, after the migrations that the file's version needs. */
public final class DataReader {
    private final SaveSettings settings;
    private final TypeDecoders components;
    private final SortedMap<Integer, Migration> migrations;

    public DataReader(Catalog catalog, SaveSettings settings, int version) {
        this.settings = settings;
        components = decoders(catalog.components());
        migrations = settings.migrations.tailMap(version, false);
    }

    public SaveSettings settings() {
        return settings;
    }

    public TypeDecoders components() {
        return components;
    }

    public TypeDecoders decoders(Registry<RecordType<?>> types) {
        return new TypeDecoders(types, settings);
    }

    /** Refuses a name that the world does not know, unless the builder drops such names. */
    public void unknown(SavedNode node, String what, Collection<String> known) {
        if (!settings.dropsUnknown()) {
            throw ValueDecoder.unknown(node, what, node.name(), known);
        }
    }

    /** Runs one method of each migration on an object, and returns the object. */
    public SavedNode migrated(SavedNode object, BiConsumer<Migration, SavedValue> step) {
        for (Map.Entry<Integer, Migration> migration : migrations.entrySet()) {
            try {
                step.accept(migration.getValue(), object);
            } catch (RuntimeException e) {
                throw object.blame("The migration to version " + migration.getKey(), e);
            }
        }
        return object;
    }

    public SavedNode componentsOf(SavedNode entry) {
        return migrated(entry.get("components"), Migration::components);
    }

    /** As the method for a tree, for an entry that is being read. */
    public boolean change(JsonCursor in, ChangeQueue queue, ToLongFunction<JsonCursor> ids) {
        return change(in.tree(), queue, id -> ids.applyAsLong(id.cursor()));
    }

    /** Queues an entry if it is a change, and returns whether it was. {@code ids} vouches for the id of a spawn. */
    public boolean change(SavedNode entry, ChangeQueue queue, ToLongFunction<SavedNode> ids) {
        if (entry.has("despawn")) {
            entry.allow("despawn");
            queue.despawn(entry.get("despawn").asEntity().id());
        } else if (entry.has("add")) {
            entry.allow("add", "components");
            long id = entry.get("add").asEntity().id();
            components.rows(componentsOf(entry)).forEach((component, row) -> queue.addCopy(id, component, row, 0));
        } else if (entry.has("remove")) {
            entry.allow("remove", "components");
            long id = entry.get("remove").asEntity().id();
            components
                    .resolve(migrated(entry.get("components"), Migration::removal))
                    .keySet()
                    .forEach(component -> queue.remove(id, component));
        } else if (entry.has("spawn")) {
            entry.allow("spawn", "components");
            Map<Integer, Columns<?>> rows = components.rows(componentsOf(entry));
            queue.spawnAs(ids.applyAsLong(entry.get("spawn")), rows);
        } else {
            return false;
        }
        return true;
    }
}
