package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.column.Columns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Applies queued changes, with the result of applying them one by one.
 *
 * <p>Ids and slots move at once. So do sparse components. Other values move later, in a {@link MoveBatch}, and anything else that touches values must flush that first.
 *
 * <p>A change allocates all that it needs before it touches anything. So a landing that runs out of memory stops
 * between two changes, and the next landing of that queue carries on. Any other failure damages the world.
 */
public final class Landing {

    private final Store store;
    private final EntityIndex index;
    private final Listeners listeners;
    private final Tables tables;
    private final MoveBatch batch;
    private boolean outOfTables;

    /** Whether dropping empty tables made no room, and none has become empty since. */
    private boolean allTablesInUse;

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
        tables = store.tables();
        batch = new MoveBatch(store.catalog().components().size());
    }

    public void land(ChangeQueue queue) {
        if (queue.size == 0) {
            return;
        }
        int change = queue.landed;
        underWay = true;
        allTablesInUse = false;
        try {
            if (queue.size > 1) {
                preparing = true;
                batch.makeRoom();
                preparing = false;
            }
            while (change < queue.size) {
                if (queue.isSpawn(change)) {
                    change += queue.kind(change) == ChangeQueue.COPY ? copy(queue, change) : spawn(queue, change);
                } else {
                    int batched = batch.count;
                    apply(queue, change);
                    change++;
                    if (batch.count > batched
                            && change < queue.size
                            && queue.codes[change] == queue.codes[change - 1]) {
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
        batch.flush();
        store.rowsChanged();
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
        batch.flush();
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
            // At once, since the next copy may give the index to a child.
            listeners.spawnDropped(id);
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
        EntityTable table =
                kind == ChangeQueue.SPAWN ? tables.declared(queue.subject(first)) : undeclared(queue, first);
        if (table == null) {
            preparing = false;
            outOfTables = true;
            batch.flush();
            for (int i = first; i < first + spawned; i++) {
                index.cancel(queue.ids[i]);
                listeners.spawnDropped(queue.ids[i]);
            }
            return spawned;
        }
        if (table.watched || table.size + spawned > table.ids.length) {
            batch.flush();
        }
        table.makeRoom(spawned);
        listeners.makeRoom(table, spawned, true);
        preparing = false;
        if (kind != ChangeQueue.SPAWN_EMPTY) {
            batch.spawn(queue.waiting(first), queue.rows[first], table, spawned);
        }
        for (int i = 0; i < spawned; i++) {
            store.admit(table, queue.ids[first + i]);
        }
        return spawned;
    }

    private @Nullable EntityTable undeclared(ChangeQueue queue, int change) {
        if (queue.kind(change) == ChangeQueue.SPAWN_EMPTY) {
            if (!tables.hasEmpty()) {
                makeRoomForTable();
            }
            return tables.empty();
        }
        EntityTable waiting = queue.waiting(change);
        if (!waiting.knowsDestination() && !tables.exists(waiting.componentSet())) {
            makeRoomForTable();
        }
        return tables.destinationOf(waiting);
    }

    private void makeRoomForTable() {
        if (tables.isCrowded(1) && !allTablesInUse) {
            batch.flush();
            tables.dropEmpty();
            allTablesInUse = tables.isFull();
        }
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
            batch.move(table, row, null, null, 0, 0);
            takeOut(table, row, null);
            index.remove(id);
            listeners.despawned(id);
        } else if (table.has(component, row) == (kind == ChangeQueue.REMOVE)) {
            Columns<?> value = kind == ChangeQueue.REMOVE ? null : queue.added(change);
            if (store.catalog().isSparse(component)) {
                flip(table, row, component, value, queue.rows[change]);
            } else {
                move(id, table, row, component, value, queue.rows[change]);
            }
        } else if (kind == ChangeQueue.ADD) {
            replace(table, row, component, queue.added(change), queue.rows[change]);
        }
    }

    private void replace(EntityTable table, int row, int component, Columns<?> value, int valueRow) {
        makeRoomForListeners(table, table);
        beforeLeaving(table, row, component);
        if (table.sparse(component) != null) {
            table.write(row, component, value, valueRow);
        } else if (value.width() > 0) {
            batch.replace(table, row, component, value, valueRow);
        }
        afterArriving(table, row, component);
    }

    /** Adds a sparse component, or removes it if the value is null. */
    private void flip(EntityTable table, int row, int component, @Nullable Columns<?> value, int valueRow) {
        preparing = true;
        SparseColumns holders = table.wake(component);
        makeRoomForListeners(table, table);
        if (value == null) {
            beforeLeaving(table, row, component);
        }
        beforeMoving(table, row, table, component);
        table.shuffled();
        if (value == null) {
            holders.remove(row);
        } else {
            holders.put(row, value, valueRow);
            afterArriving(table, row, component);
        }
    }

    private void makeRoomForListeners(EntityTable from, EntityTable to) {
        preparing = true;
        listeners.makeRoom(from, 1, false);
        listeners.makeRoom(to, 1, true);
        preparing = false;
    }

    private void move(long id, EntityTable from, int row, int component, @Nullable Columns<?> value, int valueRow) {
        preparing = true;
        EntityTable to = from.neighbours[component];
        if (to == null || to.dropped) {
            makeRoomForTable();
            to = tables.neighbour(from, component);
        }
        if (to == null) {
            preparing = false;
            outOfTables = true;
            return;
        }
        to.makeRoom(1);
        to.wakeFor(from, row);
        makeRoomForListeners(from, to);
        if (value == null) {
            beforeLeaving(from, row, component);
        }
        beforeMoving(from, row, to, component);
        batch.move(from, row, to, value, component, valueRow);
        takeOut(from, row, to);
        to.ids[to.size] = id;
        index.move(id, to.number, to.size++);
        if (value != null) {
            afterArriving(to, to.size - 1, component);
        }
    }

    private void beforeLeaving(EntityTable table, int row, int component) {
        if (table.watched) {
            batch.flush();
            listeners.leaving(table, row, component);
        }
    }

    private void beforeMoving(EntityTable from, int row, EntityTable to, int component) {
        if (from.watched || to.watched) {
            batch.flush();
            listeners.moving(from, row, to, component);
        }
    }

    private void afterArriving(EntityTable table, int row, int component) {
        if (table.watched) {
            batch.flush();
            listeners.arrived(table, row, component);
        }
    }

    /**
     * Does what {@link #apply} would for as long as changes join the batch that the change before them joined, and
     * returns the first that does not. It leaves to {@code apply} the changes that something else must hear of.
     */
    private int carryOn(ChangeQueue queue, int first) {
        EntityTable from = batch.source;
        EntityTable to = batch.target;
        if (from == null || from.watched || from.hasSparse() || (to == null ? listeners.holdIds() : to.watched)) {
            return first;
        }
        int room =
                Math.min(MoveBatch.CAPACITY - batch.count, to == null ? MoveBatch.CAPACITY : to.ids.length - to.size);
        int end = Math.min(queue.size, first + room);
        int code = queue.codes[first];
        int change = first;
        int[] rows = batch.rows;
        int taken = batch.count;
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
        batch.count = taken;
        from.size = last;
        allTablesInUse &= last > 0;
        if (to != null) {
            to.size = next;
        }
        return change;
    }

    private void takeOut(EntityTable table, int row, @Nullable EntityTable to) {
        int last = --table.size;
        long filler = table.ids[last];
        table.ids[row] = filler;
        index.move(filler, table.number, row);
        allTablesInUse &= last > 0;
        for (SparseColumns holders : table.woken) {
            holders.takeOut(row, last, to, to == null ? 0 : to.size);
        }
    }
}
