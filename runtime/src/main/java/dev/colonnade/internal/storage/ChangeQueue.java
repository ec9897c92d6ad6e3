package dev.colonnade.internal.storage;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.RowBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes in the order recorded, in primitive arrays. One thread writes it at a time.
 *
 * <p>A change is an id, a kind, the component or archetype that it is about, and the row where its values wait.
 */
public final class ChangeQueue {
    public static final int DESPAWN = 0;
    public static final int ADD = 1;
    public static final int REMOVE = 2;
    public static final int SPAWN = 3;
    public static final int SPAWN_EMPTY = 4;

    /** A draft or a prefab whose components no archetype declares. Its subject is a position in {@link #undeclared}. */
    public static final int SPAWN_UNDECLARED = 5;

    /** A spawn that takes its values from another entity. Its row is a position in {@link #originals}. */
    public static final int COPY = 6;

    public static final int ADD_IF_ABSENT = 7;

    private static final int KIND_BITS = 3;

    /** Beyond so many tables for undeclared spawns, it keeps only those that it last used. */
    private static final int KEPT_UNDECLARED = 256;

    long[] ids = {};
    int[] codes = {};
    int[] rows = {};
    int size;

    /** How many changes at the front have landed. It is 0 unless a landing ran out of memory. */
    int landed;

    private final Catalog catalog;
    private final Tables tables;
    private final EntityIndex index;

    // Made on first use: most queues never hold values.
    private @Nullable RowBuffer<?>[] values = {};
    private @Nullable EntityTable[] spawns = {};
    private final List<EntityTable> undeclared = new ArrayList<>();
    private long[] originals = {};
    private int copies;
    private long epoch;

    private final Map<BitSet, EntityTable> undeclaredByComponents = new HashMap<>();

    /** The ids that the first {@link #scanned} changes spawn. It is made when first asked for. */
    private @Nullable Set<Long> spawned;

    private int scanned;

    ChangeQueue(Catalog catalog, Tables tables, EntityIndex index) {
        this.catalog = catalog;
        this.tables = tables;
        this.index = index;
    }

    public int size() {
        return size;
    }

    /** Returns at most how many tables its spawns may need that no archetype declares. */
    int undeclaredCount() {
        return undeclared.size();
    }

    public long id(int change) {
        return ids[change];
    }

    public int kind(int change) {
        return codes[change] & ((1 << KIND_BITS) - 1);
    }

    /** Returns the component or the archetype of a change. */
    public int subject(int change) {
        return codes[change] >>> KIND_BITS;
    }

    /** Returns a change's row in {@link #added} or {@link #waiting}. */
    public int row(int change) {
        return rows[change];
    }

    /** Returns where the value of a queued add waits. */
    public Columns<?> added(int change) {
        return values(subject(change)).columns();
    }

    /** Returns where the values of a queued spawn wait, unless it is empty. */
    public EntityTable waiting(int change) {
        return kind(change) == SPAWN ? spawns(subject(change)) : undeclared.get(subject(change));
    }

    /** Returns the entity that a queued copy is of. */
    public long original(int change) {
        return originals[rows[change]];
    }

    /** Returns whether a change gives life to an id that it has reserved. */
    public boolean isSpawn(int change) {
        int kind = kind(change);
        return kind >= SPAWN && kind <= COPY;
    }

    /** Returns whether a change has its values in {@link #waiting}. */
    public boolean isWaiting(int change) {
        return kind(change) == SPAWN || kind(change) == SPAWN_UNDECLARED;
    }

    /** Returns whether a change has its value in {@link #added}. */
    public boolean isAdd(int change) {
        return kind(change) == ADD || kind(change) == ADD_IF_ABSENT;
    }

    /** Returns a number that changes whenever the queue is emptied. Until then it only grows. */
    public long epoch() {
        return epoch;
    }

    boolean holdsSpawnOf(long id) {
        if (spawned == null) {
            spawned = new HashSet<>();
        }
        for (; scanned < size; scanned++) {
            if (isSpawn(scanned)) {
                spawned.add(ids[scanned]);
            }
        }
        return spawned.contains(id);
    }

    public void despawn(long id) {
        append(DESPAWN, 0, id, 0);
    }

    /** Queues a despawn of each entity whose spawn waits in a queue, which may be this one. */
    public void despawnSpawnsOf(ChangeQueue queue) {
        for (int change = queue.size - 1; change >= 0; change--) {
            if (queue.isSpawn(change)) {
                despawn(queue.ids[change]);
            }
        }
    }

    public <C> void add(long id, int component, RecordType<C> type, C value) {
        RowBuffer<?> buffer = values(component);
        buffer.makeRoom(1);
        buffer.columns().as(type).set(buffer.size(), value);
        append(ADD, component, id, buffer.size());
        buffer.commit();
    }

    /** Returns the buffer of a component's added values, with room for one more in row {@link #nextAdded}. */
    public RowBuffer<?> openAdd(int component) {
        RowBuffer<?> buffer = values(component);
        buffer.makeRoom(1);
        return buffer;
    }

    public int nextAdded(int component) {
        return values(component).size();
    }

    /** Queues an add of the value that was written after {@link #openAdd}. */
    public void commitAdd(long id, int component) {
        RowBuffer<?> buffer = values(component);
        append(ADD, component, id, buffer.size());
        buffer.commit();
    }

    /** Queues an add of either kind, of a value of the component's own class. */
    public void addValue(int kind, long id, int component, Object value) {
        RowBuffer<?> buffer = values(component);
        buffer.makeRoom(1);
        buffer.columns().setValue(buffer.size(), value);
        append(kind, component, id, buffer.size());
        buffer.commit();
    }

    /** Queues an add of either kind, of the value in a row of other columns. */
    public void addCopy(int kind, long id, int component, Columns<?> source, int row) {
        RowBuffer<?> buffer = values(component);
        makeRoom(1);
        buffer.addAll(source, row, 1);
        append(kind, component, id, buffer.size() - 1);
    }

    /** Queues a copy of an entity. The caller reserves the id. */
    public void copyAs(long id, long original) {
        makeRoomForCopies(copies + 1);
        append(COPY, 0, id, copies);
        originals[copies++] = original;
    }

    private void makeRoomForCopies(int count) {
        if (count > originals.length) {
            originals = Arrays.copyOf(originals, Growth.steady(originals.length, count));
        }
    }

    public void remove(long id, int component) {
        append(REMOVE, component, id, 0);
    }

    /** Queues the row after the last of {@link #spawns}, whose values are written. */
    public long spawn(EntityTable waiting) {
        makeRoom(1);
        long id = index.reserve();
        append(SPAWN, waiting.archetype, id, waiting.size++);
        return id;
    }

    /** As {@link #spawn}, for any table of {@link #waitingFor}. */
    public long spawnAny(EntityTable waiting) {
        appendSpawn(index.nextId(), waiting);
        return index.reserve();
    }

    /** Returns where the values of spawns with exactly these components wait. */
    public EntityTable waitingFor(BitSet components) {
        int archetype = tables.archetypeOf(components);
        return archetype < 0 ? undeclared(components) : spawns(archetype);
    }

    public long spawnEmpty() {
        makeRoom(1);
        long id = index.reserve();
        append(SPAWN_EMPTY, 0, id, 0);
        return id;
    }

    /**
     * Queues a spawn from one-row columns that are keyed by component. It lands whole, so that listeners see all of its
     * components. The caller reserves the id.
     */
    public void spawnAs(long id, Map<Integer, Columns<?>> components) {
        BitSet set = Tables.setOf(components);
        if (components.isEmpty() && tables.archetypeOf(set) < 0) {
            append(SPAWN_EMPTY, 0, id, 0);
        } else {
            EntityTable waiting = waitingFor(set);
            waiting.writeNextRow(components);
            appendSpawn(id, waiting);
        }
    }

    /** Queues a copy of another queue's change. */
    public void takeOver(ChangeQueue from, int change) {
        int kind = from.kind(change);
        long id = from.ids[change];
        if (from.isAdd(change)) {
            addCopy(kind, id, from.subject(change), from.added(change), from.rows[change]);
        } else if (kind == COPY) {
            copyAs(id, from.original(change));
        } else if (from.isWaiting(change)) {
            EntityTable source = from.waiting(change);
            EntityTable waiting = waitingLike(source);
            waiting.makeRoom(1);
            source.copyTo(from.rows[change], waiting, waiting.size, 1);
            appendSpawn(id, waiting);
        } else {
            append(kind, from.subject(change), id, 0);
        }
    }

    /** Sizes its buffers for {@link #copyFrom}, and changes nothing that is queued. */
    public void makeRoomFor(ChangeQueue from) {
        makeRoomFor(from, true);
    }

    /** Sizes its buffers to take over all of another queue's changes, in place of its own or after them. */
    public void makeRoomFor(ChangeQueue from, boolean replacing) {
        makeRoom(from.size - (replacing ? size : 0));
        makeRoomForCopies(from.copies + (replacing ? 0 : copies));
        for (int change = 0; change < from.size; change++) {
            if (from.isAdd(change)) {
                RowBuffer<?> buffer = values(from.subject(change));
                buffer.makeRoom(from.rows[change] + 1 - (replacing ? buffer.size() : 0));
            } else if (from.isWaiting(change)) {
                EntityTable waiting = waitingLike(from.waiting(change));
                waiting.requireNotFilling();
                waiting.makeRoom(from.rows[change] + 1 - (replacing ? waiting.size : 0));
            }
        }
    }

    private EntityTable waitingLike(EntityTable other) {
        return other.archetype >= 0 ? spawns(other.archetype) : undeclared(other.componentSet());
    }

    /** Becomes a copy of a queue of the same kind of world. It neither reserves nor gives up any id. */
    public void copyFrom(ChangeQueue from) {
        clear();
        for (int change = 0; change < from.size; change++) {
            takeOver(from, change);
        }
    }

    /** Returns where the values of spawned entities wait. */
    public EntityTable spawns(int archetype) {
        EntityTable waiting = archetype < spawns.length ? spawns[archetype] : null;
        return waiting != null ? waiting : newSpawns(archetype);
    }

    private RowBuffer<?> values(int component) {
        RowBuffer<?> buffer = component < values.length ? values[component] : null;
        return buffer != null ? buffer : newValues(component);
    }

    // Rare work has methods of its own. The JIT would otherwise inline it, and find the user's system too large to
    // inline into its loop.
    private RowBuffer<?> newValues(int component) {
        RowBuffer<?> buffer = new RowBuffer<>(catalog.components().get(component));
        values = Arrays.copyOf(values, Math.max(values.length, component + 1));
        values[component] = buffer;
        return buffer;
    }

    private EntityTable newSpawns(int archetype) {
        EntityTable waiting = catalog.newTable(0, archetype, tables.declared(archetype).components);
        spawns = Arrays.copyOf(spawns, Math.max(spawns.length, archetype + 1));
        spawns[archetype] = waiting;
        return waiting;
    }

    private EntityTable undeclared(BitSet components) {
        EntityTable table = undeclaredByComponents.get(components);
        if (table == null) {
            table = catalog.detachedTable(Tables.indexesOf(components));
            table.position = undeclared.size();
            undeclared.add(table);
            undeclaredByComponents.put(table.componentSet(), table);
        }
        return table;
    }

    /** Queues the row after a waiting table's last, whose values are written. */
    private void appendSpawn(long id, EntityTable waiting) {
        makeRoom(1);
        if (waiting.archetype >= 0) {
            append(SPAWN, waiting.archetype, id, waiting.size++);
        } else {
            append(SPAWN_UNDECLARED, waiting.position, id, waiting.size++);
        }
    }

    private void append(int kind, int subject, long id, int row) {
        makeRoom(1);
        ids[size] = id;
        codes[size] = subject << KIND_BITS | kind;
        rows[size] = row;
        size++;
    }

    /** Drops every change that has not landed, and gives up the ids of the spawns. */
    void discard(Listeners listeners) {
        index.makeRoomForReserved();
        for (int change = size - 1; change >= landed; change--) {
            if (isSpawn(change)) {
                index.cancel(ids[change]);
                listeners.spawnDropped(ids[change]);
            }
        }
        clear();
    }

    public void clear() {
        if (size == 0) {
            return;
        }
        size = 0;
        landed = 0;
        copies = 0;
        epoch++;
        for (RowBuffer<?> buffer : values) {
            if (buffer != null) {
                buffer.truncate(0);
            }
        }
        for (EntityTable waiting : spawns) {
            if (waiting != null) {
                waiting.clear();
            }
        }
        if (undeclared.size() > KEPT_UNDECLARED) {
            dropUnusedUndeclared();
        }
        for (int i = 0; i < undeclared.size(); i++) {
            undeclared.get(i).clear();
        }
        spawned = null;
        scanned = 0;
    }

    private void dropUnusedUndeclared() {
        int kept = 0;
        for (int i = 0; i < undeclared.size(); i++) {
            EntityTable waiting = undeclared.get(i);
            waiting.dropped = waiting.size == 0;
            if (!waiting.dropped) {
                waiting.position = kept;
                undeclared.set(kept++, waiting);
            }
        }
        undeclared.subList(kept, undeclared.size()).clear();
        undeclaredByComponents.values().removeIf(EntityTable::isDropped);
    }

    /** Gives back its buffers, unless changes wait in them. Tables where spawns wait stay, since spawners hold them. */
    public void trim() {
        if (size > 0) {
            return;
        }
        ids = new long[0];
        codes = new int[0];
        rows = new int[0];
        originals = new long[0];
        for (RowBuffer<?> buffer : values) {
            if (buffer != null) {
                buffer.trim();
            }
        }
        dropUnusedUndeclared();
        for (EntityTable waiting : spawns) {
            if (waiting != null) {
                waiting.trim();
            }
        }
    }

    /** Makes room for more changes, apart from their values. */
    public void makeRoom(int count) {
        if (size + count > ids.length) {
            grow(count);
        }
    }

    private void grow(int count) {
        int capacity = Growth.steady(ids.length, size + count);
        codes = Arrays.copyOf(codes, capacity);
        rows = Arrays.copyOf(rows, capacity);
        ids = Arrays.copyOf(ids, capacity);
    }
}
