package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.column.Columns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Applies queued changes, with the result of applying them one by one.
 *
 * <p>Ids and slots move at once. The values of consecutive changes between the same two tables move later, as a batch,
 * column by column; anything else that touches values must {@link #flush} first.
 *
 * <p>A change allocates all that it needs before it touches anything. So a landing that runs out of memory stops
 * between two changes, and the next landing of that queue carries on. Any other failure damages the world.
 */
public final class Landing {
    private static final int BATCH = 1024;

    private final Store store;
    private final EntityIndex index;
    private final Listeners listeners;
    private final int[] rows = new int[BATCH];
    private int count;

    private @Nullable EntityTable source;

    /** Null for despawns. */
    private @Nullable EntityTable target;

    /** The values of the component that the batch adds, in consecutive rows; or null. */
    private @Nullable Columns<?> added;

    private int addedComponent;
    private int addedFrom;
    private boolean outOfTables;

    /** Why the first copy that could not be made was dropped. */
    private @Nullable ColonnadeException refusedCopy;

    private boolean stopped;
    private boolean underWay;

    /** Whether the present change is making room, and has touched nothing yet. */
    private boolean preparing;

    public Landing(Store store) {
        this.store = store;
        this.index = store.index();
        listeners = store.listeners();
    }

    public void land(ChangeQueue queue) {
        if (queue.size == 0) {
            return;
        }
        int change = queue.landed;
        underWay = true;
        try {
            while (change < queue.size) {
                if (queue.isSpawn(change)) {
                    flush();
                    change += queue.kind(change) == ChangeQueue.COPY ? copy(queue, change) : spawn(queue, change);
                } else {
                    int batched = count;
                    apply(queue, change);
                    change++;
                    if (count > batched && change < queue.size && queue.codes[change] == queue.codes[change - 1]) {
                        change = carryOn(queue, change);
                    }
                }
            }
            finish();
        } catch (Throwable thrown) {
            stop(queue, change, thrown);
            throw thrown;
        } finally {
            underWay = false;
        }
        queue.clear();
    }

    public boolean isUnderWay() {
        return underWay;
    }

    private void finish() {
        flush();
        store.rowsChanged();
        if (outOfTables) {
            listeners.spawnsDropped();
        }
    }

    private void stop(ChangeQueue queue, int change, Throwable thrown) {
        boolean whole = false;
        try {
            if (preparing && thrown instanceof OutOfMemoryError) {
                queue.landed = change;
                finish();
                whole = true;
                stopped = true;
            }
        } finally {
            preparing = false;
            if (!whole) {
                store.guard().damage(thrown);
            }
        }
    }

    /** Returns whether a landing has stopped between two changes since this was last asked. */
    public boolean takeStop() {
        boolean was = stopped;
        stopped = false;
        return was;
    }

    /** Reports, once everything else has landed, that a change was dropped for want of a table, or a copy refused. */
    public void requireNoneDropped() {
        ColonnadeException refusal = refusedCopy;
        refusedCopy = null;
        if (outOfTables) {
            outOfTables = false;
            throw Tables.exhausted();
        }
        if (refusal != null) {
            throw refusal;
        }
    }

    private int copy(ChangeQueue queue, int change) {
        Copier copier = Objects.requireNonNull(store.copier());
        long original = queue.original(change);
        long id = queue.ids[change];
        boolean prepared = false;
        preparing = true;
        index.makeRoomForReserved();
        if (index.locate(original) != 0) {
            try {
                copier.prepare(original, id);
                prepared = true;
            } catch (ColonnadeException refusal) {
                refusedCopy = refusedCopy == null ? refusal : refusedCopy;
            }
        } else if (waitsForSpawnOf(original, queue, change)) {
            return 1;
        }
        preparing = false;
        if (prepared) {
            copier.commit();
        } else {
            index.cancel(id);
            copier.dropped(id);
        }
        return 1;
    }

    /** What a spawn sets off lands at once, and so can overtake a spawn that is still queued. It then goes behind that. */
    private boolean waitsForSpawnOf(long id, ChangeQueue queue, int change) {
        boolean waits = queue == store.reactions()
                && index.isCurrent(id)
                && store.pending().holdsSpawnOf(id);
        if (waits) {
            preparing = true;
            store.pending().takeOver(queue, change);
            preparing = false;
        }
        return waits;
    }

    /** Lands the spawns of one archetype that follow each other, and returns how many they were. */
    private int spawn(ChangeQueue queue, int first) {
        int spawned = 1;
        while (first + spawned < queue.size && queue.codes[first + spawned] == queue.codes[first]) {
            spawned++;
        }
        int kind = queue.kind(first);
        preparing = true;
        index.makeRoomForReserved();
        EntityTable table = switch (kind) {
            case ChangeQueue.SPAWN -> store.tables().declared(queue.subject(first));
            case ChangeQueue.SPAWN_EMPTY -> store.tables().empty();
            default -> store.tables().destinationOf(queue.waiting(first));
        };
        if (table == null) {
            preparing = false;
            outOfTables = true;
            index.cancel(queue.ids[first]);
            return 1;
        }
        table.makeRoom(spawned);
        listeners.makeRoom(table, spawned, true);
        preparing = false;
        if (kind != ChangeQueue.SPAWN_EMPTY) {
            queue.waiting(first).copyTo(queue.rows[first], table, table.size, spawned);
        }
        for (int i = 0; i < spawned; i++) {
            store.admit(table, queue.ids[first + i]);
        }
        return spawned;
    }

    private void apply(ChangeQueue queue, int change) {
        long id = queue.ids[change];
        long slot = index.locate(id);
        if (slot == 0) {
            waitsForSpawnOf(id, queue, change);
            return;
        }
        EntityTable table = store.tableAt(slot);
        int row = EntityIndex.row(slot);
        int kind = queue.kind(change);
        int component = queue.subject(change);
        if (kind == ChangeQueue.DESPAWN) {
            preparing = true;
            listeners.makeRoom(table, 1, false);
            listeners.makeRoom(id);
            preparing = false;
            beforeLeaving(table, row, RowListener.ALL_COMPONENTS);
            join(table, null, null, 0, 0);
            takeOut(table, row);
            index.remove(id);
            listeners.despawned(id);
        } else if (kind == ChangeQueue.REMOVE) {
            if (table.has(component)) {
                move(id, table, row, component, null, 0);
            }
        } else if (!table.has(component)) {
            move(id, table, row, component, queue.added(change), queue.rows[change]);
        } else if (kind == ChangeQueue.ADD) {
            preparing = true;
            listeners.makeRoom(table, 1, false);
            listeners.makeRoom(table, 1, true);
            preparing = false;
            flush();
            beforeLeaving(table, row, component);
            queue.added(change).copyTo(queue.rows[change], table.columnsOf(component), row, 1);
            afterArriving(table, row, component);
        }
    }

    private void move(long id, EntityTable from, int row, int component, @Nullable Columns<?> value, int valueRow) {
        preparing = true;
        EntityTable to = store.tables().neighbour(from, component);
        if (to != null) {
            to.makeRoom(1);
            listeners.makeRoom(from, 1, false);
            listeners.makeRoom(to, 1, true);
        }
        preparing = false;
        if (to == null) {
            outOfTables = true;
            return;
        }
        if (value == null) {
            beforeLeaving(from, row, component);
        }
        if (from.watched || to.watched) {
            flush();
            listeners.moving(from, row, to);
        }
        join(from, to, value, component, valueRow);
        takeOut(from, row);
        to.ids[to.size] = id;
        index.move(id, to.number, to.size++);
        if (value != null) {
            afterArriving(to, to.size - 1, component);
        }
    }

    private void beforeLeaving(EntityTable table, int row, int component) {
        if (table.watched) {
            flush();
            listeners.leaving(table, row, component);
        }
    }

    private void afterArriving(EntityTable table, int row, int component) {
        if (table.watched) {
            flush();
            listeners.arrived(table, row, component);
        }
    }

    /**
     * Does what {@link #apply} would for as long as changes join the batch that the change before them joined, and
     * returns the first that does not. It leaves to {@code apply} the changes that something else must hear of.
     */
    private int carryOn(ChangeQueue queue, int first) {
        EntityTable from = source;
        EntityTable to = target;
        if (from == null || from.watched || (to == null ? listeners.holdIds() : to.watched)) {
            return first;
        }
        int room = Math.min(BATCH - count, to == null ? BATCH : to.ids.length - to.size);
        int end = Math.min(queue.size, first + room);
        int code = queue.codes[first];
        int change = first;
        int taken = count;
        int last = from.size;
        int next = to == null ? 0 : to.size;
        for (; change < end && queue.codes[change] == code; change++) {
            long id = queue.ids[change];
            long slot = index.locate(id);
            if (EntityIndex.table(slot) != from.number) {
                break;
            }
            int row = EntityIndex.row(slot);
            long filler = from.ids[--last];
            from.ids[row] = filler;
            index.move(filler, from.number, row);
            rows[taken++] = row;
            if (to == null) {
                index.remove(id);
            } else {
                to.ids[next] = id;
                index.move(id, to.number, next++);
            }
        }
        count = taken;
        from.size = last;
        if (to != null) {
            to.size = next;
        }
        return change;
    }

    /** Starts a new batch unless the change carries the present one on. */
    private void join(
            EntityTable from, @Nullable EntityTable to, @Nullable Columns<?> value, int component, int valueRow) {
        if (count == 0
                || count == BATCH
                || from != source
                || to != target
                || (value != null && valueRow != addedFrom + count)) {
            flush();
            source = from;
            target = to;
            added = value;
            addedComponent = component;
            addedFrom = valueRow;
        }
    }

    private void takeOut(EntityTable table, int row) {
        int last = --table.size;
        long filler = table.ids[last];
        table.ids[row] = filler;
        index.move(filler, table.number, row);
        rows[count++] = row;
    }

    private void flush() {
        EntityTable from = source;
        if (count == 0 || from == null) {
            return;
        }
        EntityTable to = target;
        int base = to == null ? 0 : to.size - count;
        for (int component : from.components) {
            Columns<?> kept = to == null ? null : to.findColumns(component);
            from.columnsOf(component).move(kept, rows, count, from.size + count - 1, base);
        }
        from.version++;
        if (to != null) {
            to.version++;
            if (added != null) {
                added.copyTo(addedFrom, to.columnsOf(addedComponent), base, count);
            }
        }
        count = 0;
    }
}
