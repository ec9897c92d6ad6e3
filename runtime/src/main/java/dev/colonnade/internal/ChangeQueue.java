package dev.colonnade.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes in the order recorded, in primitive arrays. One thread writes it at a time.
 *
 * <p>A change is an id, a kind, the component or archetype that it is about, and the row where its values wait.
 */
final class ChangeQueue {
    static final int DESPAWN = 0;
    static final int ADD = 1;
    static final int REMOVE = 2;
    static final int SPAWN = 3;
    static final int SPAWN_EMPTY = 4;

    /** A prefab whose components no archetype declares. Its subject is a position in {@link #undeclared}. */
    static final int SPAWN_UNDECLARED = 5;

    private static final int KIND_BITS = 3;

    long[] ids = {};
    int[] codes = {};
    int[] rows = {};
    int size;

    private final WorldType type;
    private final Tables tables;
    private final EntityIndex index;

    // Made on first use: most queues never hold values.
    private @Nullable RowBuffer<?>[] values = {};
    private @Nullable ArchetypeTable<?>[] spawns = {};
    private Table[] undeclared = {};

    ChangeQueue(WorldType type, Tables tables, EntityIndex index) {
        this.type = type;
        this.tables = tables;
        this.index = index;
    }

    int kind(int change) {
        return codes[change] & ((1 << KIND_BITS) - 1);
    }

    /** Returns the component or the archetype of a change. */
    int subject(int change) {
        return codes[change] >>> KIND_BITS;
    }

    boolean isSpawn(int change) {
        return kind(change) >= SPAWN;
    }

    boolean holdsSpawnOf(long id) {
        for (int change = 0; change < size; change++) {
            if (ids[change] == id && isSpawn(change)) {
                return true;
            }
        }
        return false;
    }

    void despawn(long id) {
        append(DESPAWN, 0, id, 0);
    }

    /** Queues a despawn of each entity whose spawn waits in a queue, which may be this one. */
    void despawnSpawnsOf(ChangeQueue queue) {
        for (int change = queue.size - 1; change >= 0; change--) {
            if (queue.isSpawn(change)) {
                despawn(queue.ids[change]);
            }
        }
    }

    <C> void add(long id, int component, ComponentType<C> componentType, C value) {
        RowBuffer<?> buffer = values(component);
        buffer.makeRoom(1);
        buffer.columns.as(componentType).set(buffer.size, value);
        append(ADD, component, id, buffer.size++);
    }

    void remove(long id, int component) {
        append(REMOVE, component, id, 0);
    }

    /** Queues a copy of another queue's add, removal or despawn. */
    void takeOver(ChangeQueue from, int change) {
        int subject = from.subject(change);
        int row = 0;
        if (from.kind(change) == ADD) {
            row = values(subject).size;
            values(subject).addAll(from.values(subject).columns, from.rows[change], 1);
        }
        append(from.kind(change), subject, from.ids[change], row);
    }

    /** Queues the row after the last of {@link #spawns}, whose values are written. */
    long spawn(Table waiting) {
        long id = index.reserve();
        append(SPAWN, waiting.archetype, id, waiting.size++);
        return id;
    }

    long spawnEmpty() {
        long id = index.reserve();
        append(SPAWN_EMPTY, 0, id, 0);
        return id;
    }

    /** Returns where the values of added components wait. */
    RowBuffer<?> values(int component) {
        RowBuffer<?> buffer = component < values.length ? values[component] : null;
        return buffer != null ? buffer : newValues(component);
    }

    /** Returns where the values of spawned entities wait. */
    ArchetypeTable<?> spawns(int archetype) {
        ArchetypeTable<?> waiting = archetype < spawns.length ? spawns[archetype] : null;
        return waiting != null ? waiting : newSpawns(archetype);
    }

    // Rare work has methods of its own. The JIT would otherwise inline it, and find the user's system too large to
    // inline into its loop.

    private RowBuffer<?> newValues(int component) {
        RowBuffer<?> buffer = new RowBuffer<>(type.components.get(component));
        values = Arrays.copyOf(values, Math.max(values.length, component + 1));
        values[component] = buffer;
        return buffer;
    }

    private ArchetypeTable<?> newSpawns(int archetype) {
        Table table = new Table(type, 0, archetype, tables.declared(archetype).components);
        ArchetypeTable<?> waiting = type.archetypes.get(archetype).newTable(table);
        spawns = Arrays.copyOf(spawns, Math.max(spawns.length, archetype + 1));
        spawns[archetype] = waiting;
        return waiting;
    }

    /** Returns where the values of a queued spawn wait, unless it is empty. */
    Table waiting(int change) {
        return kind(change) == SPAWN ? spawns(subject(change)).table : undeclared[subject(change)];
    }

    /** Returns the table to whose end {@link #spawnUndeclared} needs the values written. */
    Table undeclared(int[] components) {
        for (Table table : undeclared) {
            if (Arrays.equals(table.components, components)) {
                return table;
            }
        }
        undeclared = Arrays.copyOf(undeclared, undeclared.length + 1);
        undeclared[undeclared.length - 1] = new Table(type, 0, -1, components);
        return undeclared[undeclared.length - 1];
    }

    void spawnUndeclared(long id, Table waiting) {
        int position = 0;
        while (undeclared[position] != waiting) {
            position++;
        }
        append(SPAWN_UNDECLARED, position, id, waiting.size++);
    }

    void append(int kind, int subject, long id, int row) {
        if (size == ids.length) {
            grow();
        }
        ids[size] = id;
        codes[size] = subject << KIND_BITS | kind;
        rows[size] = row;
        size++;
    }

    /** Drops every change, and gives up the ids of the spawns. */
    void discard() {
        for (int change = size - 1; change >= 0; change--) {
            if (isSpawn(change)) {
                index.cancel(ids[change]);
            }
        }
        clear();
    }

    void clear() {
        if (size == 0) {
            return;
        }
        size = 0;
        for (RowBuffer<?> buffer : values) {
            if (buffer != null) {
                buffer.truncate(0);
            }
        }
        for (ArchetypeTable<?> waiting : spawns) {
            if (waiting != null) {
                waiting.table.clear();
            }
        }
        for (Table waiting : undeclared) {
            waiting.clear();
        }
    }

    private void grow() {
        int capacity = Growth.steady(size, size + 1);
        codes = Arrays.copyOf(codes, capacity);
        rows = Arrays.copyOf(rows, capacity);
        ids = Arrays.copyOf(ids, capacity);
    }
}
