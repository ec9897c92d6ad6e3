package dev.colonnade.internal.part;

import dev.colonnade.Migration;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.DataReader;
import dev.colonnade.internal.codec.Header;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.JsonInput;
import dev.colonnade.internal.json.Origin;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Reads a save by the keys that the parts ask for, and refuses any other. An editor may have put them in any order, so
 * large values are streamed as they come, and whatever depends on another key waits for the end.
 */
public final class SaveInput {
    private final JsonInput in;
    private final DataReader data;
    private final IdReader ids;
    private final List<SystemSpec> systems;
    private final Map<String, Consumer<JsonCursor>> streamed = new LinkedHashMap<>();
    private final Map<String, Consumer<SavedNode>> lastSteps = new LinkedHashMap<>();
    private final Map<String, BiConsumer<SystemSpec, SavedNode>> systemKeys = new LinkedHashMap<>();
    private final Map<String, Consumer<SavedNode>> callCounts = new HashMap<>();
    private final List<EntityKey> entityReaders = new ArrayList<>();

    /** The two that every entity has, and then one for each of {@link #entityReaders}. */
    private final List<String> entityKeys = new ArrayList<>(Arrays.asList("id", "components"));

    public SaveInput(JsonInput in, DataReader data, List<SystemSpec> systems) {
        this.in = in;
        this.data = data;
        this.systems = systems;
        ids = new IdReader(in.origin, data.settings().entityLimit());
        atEnd("systems", this::readSystems);
    }

    public DataReader data() {
        return data;
    }

    public Origin origin() {
        return in.origin;
    }

    /** Returns the ids that the parts have met. */
    public IdReader ids() {
        return ids;
    }

    /** Claims a key with an array, whose elements are read one at a time and not kept. */
    public void each(String key, Consumer<JsonCursor> element) {
        stream(key, array -> {
            array.beginArray();
            while (array.nextItem()) {
                element.accept(array);
            }
        });
    }

    /** Claims a key whose value is taken as it comes, and not kept. */
    public void stream(String key, Consumer<JsonCursor> value) {
        Claims.add(streamed, key, value);
    }

    /** Claims a key, for a step that is given the save's root once all of it is read. */
    public void atEnd(String key, Consumer<SavedNode> step) {
        Claims.add(lastSteps, key, step);
    }

    /** Claims a key of the systems' entries. The reader is given each entry, whether or not it has the key. */
    public void perSystem(String key, BiConsumer<SystemSpec, SavedNode> reader) {
        Claims.add(systemKeys, key, reader);
    }

    /** Claims one of the clock's counts of calls. */
    public void calls(String phase, Consumer<SavedNode> count) {
        Claims.add(callCounts, phase, count);
    }

    /** Hands a count of calls to the part that claimed it, and returns whether one did. */
    public boolean readCalls(SavedNode count) {
        Consumer<SavedNode> reader = callCounts.get(count.name());
        if (reader != null) {
            reader.accept(count);
        }
        return reader != null;
    }

    /** Claims a key of the entities' entries. */
    public void perEntity(String key, EntityKey reader) {
        entityKeys.add(key);
        entityReaders.add(reader);
    }

    /** Hands a member of an entity's entry to the part that claimed its key, and refuses it if none did. */
    public void readEntityKey(String key, JsonCursor value) {
        int claim = entityKeys.indexOf(key) - (entityKeys.size() - entityReaders.size());
        if (claim < 0) {
            throw value.place().noneOf(entityKeys);
        }
        entityReaders.get(claim).read(value);
    }

    public void endEntity(EntityTable table, int row) {
        for (int i = 0; i < entityReaders.size(); i++) {
            entityReaders.get(i).end(table, row);
        }
    }

    /** Reads the members of an object that the input has just opened. */
    public void read(SavedNode root) {
        for (String key = in.nextKey(); key != null; key = in.nextKey()) {
            Consumer<JsonCursor> reader = streamed.get(key);
            if (reader == null) {
                root.adopt(in.tree(root, key, 0));
            } else {
                root.adopt(in.place());
                reader.accept(in);
            }
        }
        Header.check(root, "save", data.settings());
        Set<String> known = new LinkedHashSet<>(Header.KEYS);
        known.addAll(streamed.keySet());
        known.addAll(lastSteps.keySet());
        root.allow(SaveKeys.sorted(known, SaveKeys.WRITTEN).toArray(new String[0]));
        for (String key : SaveKeys.sorted(lastSteps.keySet(), SaveKeys.FINISHED)) {
            Objects.requireNonNull(lastSteps.get(key)).accept(root);
        }
    }

    private void readSystems(SavedNode root) {
        SavedNode entries = data.migrated(root.orEmpty("systems", SavedNode.Kind.OBJECT), Migration::systems);
        Map<String, SystemSpec> byName = new LinkedHashMap<>();
        systems.forEach(system -> byName.put(system.name, system));
        for (SavedNode entry : entries.members().values()) {
            SystemSpec system = byName.get(entry.name());
            if (system == null) {
                data.unknown(entry, "system", byName.keySet());
            } else {
                entry.allow(systemKeys.keySet().toArray(new String[0]));
                systemKeys.values().forEach(reader -> reader.accept(system, entry));
            }
        }
    }

    /** Reads what a part keeps per entity. */
    public interface EntityKey {
        /** Takes the key's value, which may come before the entity's components. */
        void read(JsonCursor value);

        /** Ends each entity, whether or not it had the key. The row is in a table of the state that is being read. */
        void end(EntityTable table, int row);
    }
}
