package dev.colonnade.internal;

import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;

/** Reads what saves, prefabs and logs share, after the migrations that the file's version needs. */
final class DataReader {
    final TypeDecoders components;
    final TypeDecoders resources;
    final TypeDecoders events;
    private final SortedMap<Integer, Migration> migrations;
    private final Map<BitSet, Integer> archetypes = new HashMap<>();

    DataReader(Engine engine, int version) {
        WorldType type = engine.type;
        components = new TypeDecoders("component", type.components, engine.saves);
        resources = new TypeDecoders("resource", type.resources, engine.saves);
        events = new TypeDecoders("event", type.events, engine.saves);
        migrations = engine.saves.migrations.tailMap(version, false);
        for (int archetype = 0; archetype < type.archetypes.size(); archetype++) {
            BitSet set = new BitSet();
            for (int component : engine.store.tables.declared(archetype).components) {
                set.set(component);
            }
            archetypes.put(set, archetype);
        }
    }

    static BitSet setOf(Map<Integer, ?> byComponent) {
        BitSet set = new BitSet();
        byComponent.keySet().forEach(set::set);
        return set;
    }

    /** Runs one method of each migration on an object, and returns the object. */
    SavedNode migrated(SavedNode object, BiConsumer<Migration, SavedValue> step) {
        for (Map.Entry<Integer, Migration> migration : migrations.entrySet()) {
            try {
                step.accept(migration.getValue(), object);
            } catch (RuntimeException e) {
                throw object.blame("The migration to version " + migration.getKey(), e);
            }
        }
        return object;
    }

    SavedNode componentsOf(SavedNode entry) {
        return migrated(entry.get("components"), Migration::components);
    }

    /** Queues an entry if it is a change, and returns whether it was. {@code ids} vouches for the id of a spawn. */
    boolean change(SavedNode entry, ChangeQueue queue, ToLongFunction<SavedNode> ids) {
        if (entry.has("despawn")) {
            entry.allow("despawn");
            queue.despawn(entry.get("despawn").asEntity().id());
        } else if (entry.has("add")) {
            entry.allow("add", "components");
            add(queue, entry.get("add").asEntity().id(), components.rows(componentsOf(entry)));
        } else if (entry.has("remove")) {
            entry.allow("remove", "components");
            long id = entry.get("remove").asEntity().id();
            components
                    .resolve(migrated(entry.get("components"), Migration::removal))
                    .keySet()
                    .forEach(component -> queue.remove(id, component));
        } else if (entry.has("spawn")) {
            entry.allow("spawn", "components");
            Map<Integer, RecordColumns<?>> rows = components.rows(componentsOf(entry));
            spawn(queue, ids.applyAsLong(entry.get("spawn")), rows);
        } else {
            return false;
        }
        return true;
    }

    /** Queues a spawn that lands whole, so that lifecycle systems see all of its components. */
    void spawn(ChangeQueue queue, long id, Map<Integer, RecordColumns<?>> rows) {
        Integer archetype = archetypes.get(setOf(rows));
        if (archetype == null && rows.isEmpty()) {
            queue.append(ChangeQueue.SPAWN_EMPTY, 0, id, 0);
        } else if (archetype == null) {
            Table waiting = queue.undeclared(setOf(rows).stream().toArray());
            writeNextRow(waiting, rows);
            queue.spawnUndeclared(id, waiting);
        } else {
            Table waiting = queue.spawns(archetype).table;
            writeNextRow(waiting, rows);
            queue.append(ChangeQueue.SPAWN, archetype, id, waiting.size++);
        }
    }

    /** Spawns at once, and returns the id. */
    static long spawnNow(Store store, Map<Integer, RecordColumns<?>> rows) {
        Table table = store.tables.of(setOf(rows));
        if (table == null) {
            throw Tables.exhausted();
        }
        writeNextRow(table, rows);
        return store.spawnNow(table);
    }

    /** Returns the id that the next spawn will get. */
    static long nextId(EntityIndex index) {
        index.requireRoom(1);
        return index.freeHead == 0
                ? index.used
                : (long) EntityIndex.generation(index.slots[index.freeHead]) << 32 | index.freeHead;
    }

    private static void writeNextRow(Table table, Map<Integer, RecordColumns<?>> rows) {
        if (table.filling) {
            throw WorldSpawner.nested(table);
        }
        table.makeRoom(1);
        rows.forEach((component, row) -> row.copyTo(0, table.columns(component), table.size, 1));
    }

    private static void add(ChangeQueue queue, long id, Map<Integer, RecordColumns<?>> rows) {
        rows.forEach((component, row) -> {
            RowBuffer<?> values = queue.values(component);
            values.addAll(row, 0, 1);
            queue.append(ChangeQueue.ADD, component, id, values.size - 1);
        });
    }
}
