package dev.colonnade.internal.codec;

import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.ChangeQueue;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** Reads what saves, prefabs and logs share, after the migrations that the file's version needs. */
public final class DataReader {
    /** The keys that make an entry a queued change. */
    public static final List<String> CHANGES = ChangeReader.VERBS;

    private final SaveSettings settings;
    private final TypeDecoders components;
    private final Migrations migrations;

    public DataReader(Catalog catalog, SaveSettings settings, int version) {
        this.settings = settings;
        components = decoders(catalog.components());
        migrations = new Migrations(settings, version);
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

    /** Returns whether the file's version needs any migration. */
    public boolean migrates() {
        return migrations.any();
    }

    /** Runs one method of each migration on an object, and returns the object. */
    public SavedNode migrated(SavedNode object, BiConsumer<Migration, SavedValue> step) {
        return migrations.run(object, step);
    }

    /** Returns a cursor on an entity's components as they are after the migrations: the same one, if there are none. */
    public JsonCursor componentsAt(JsonCursor saved) {
        return migrations.components(saved);
    }

    /** Queues an entry if it is a change, and returns whether it was. {@code ids} vouches for the id of a spawn. */
    public boolean change(JsonCursor entry, ChangeQueue queue, ToLongFunction<JsonCursor> ids) {
        return new ChangeReader(components, migrations).read(entry, queue, ids);
    }

    public boolean change(SavedNode entry, ChangeQueue queue, ToLongFunction<SavedNode> ids) {
        return change(entry.cursor(), queue, id -> ids.applyAsLong(id.tree()));
    }
}
