package dev.colonnade.internal.replay;

import dev.colonnade.Entity;
import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.json.SavedNode;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.Objects;

/**
 * The latest of a log's spawns that landed at once. They wait for the next record of another kind, which may say that
 * their lifecycle systems failed: the replay must then end before them.
 */
final class HeldSpawns {
    private final Store store;
    private final ChangeQueue queue;
    private final Forest forest;

    /** The ids in the queue, and the parent of each or 0. */
    private final IdNumbers held = new IdNumbers();

    private final IdBuffer parents = new IdBuffer();

    /** How many at the front of the queue have been spawned. */
    private int spawned;

    // Where the ids stand after all that are held.
    private long nextFree;
    private int nextIndex;

    HeldSpawns(Store store, Forest forest) {
        this.store = store;
        this.forest = forest;
        queue = store.newQueue();
    }

    /** Only the log's top level has these records, since a spawn inside a phase is queued. */
    void hold(SavedNode record, LogInput input) {
        record.allow("create", "components", "parent");
        EntityIndex index = store.index();
        if (queue.size() == 0) {
            nextFree = index.firstFree();
            nextIndex = index.nextIndex();
        }
        long id = nextFree != 0 ? nextFree : nextIndex++;
        nextFree = nextFree == 0 ? 0 : index.nextFree(nextFree);
        input.requireId(record.get("create"), id);
        long parent = record.has("parent") ? record.get("parent").asEntity().id() : 0;
        if (parent != 0 && !index.isCurrent(parent) && held.find(parent) < 0) {
            throw input.difference(record.get("parent"), Entity.of(parent) + " is not alive.");
        }
        queue.spawnAs(id, input.data().components().rows(record.get("components")));
        held.add(id);
        parents.add(parent);
    }

    /** Spawns all that are held, and lets go of them. */
    void spawnAll() {
        spawnAllBut(0);
        queue.clear();
        held.clear();
        parents.clear();
        spawned = 0;
    }

    void spawnAllBut(int count) {
        while (spawned < queue.size() - count) {
            spawn(spawned++);
        }
    }

    /** Spawns those that {@link #spawnAllBut} left, and keeps them for another time. */
    void spawnRest() {
        for (int change = spawned; change < queue.size(); change++) {
            spawn(change);
        }
    }

    private void spawn(int change) {
        long id = store.index().nextId();
        store.spawnNow(queue, change);
        // A call that is repeated may find the ids taken.
        if (id == queue.id(change) && store.index().isCurrent(parents.get(change))) {
            forest.attach(id, parents.get(change));
        }
    }

    /** Returns whether the world has the entities that {@link #spawnAllBut} left, with their values. */
    boolean isRestAlive() {
        for (int change = spawned; change < queue.size(); change++) {
            long slot = store.index().locate(queue.id(change));
            if (slot == 0 || (queue.kind(change) != ChangeQueue.SPAWN_EMPTY && !holds(slot, change))) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(long slot, int change) {
        EntityTable waiting = queue.waiting(change);
        boolean same = Arrays.equals(waiting.componentIndexes(), store.componentsAt(slot));
        for (int component : waiting.componentIndexes()) {
            Columns<?> logged = waiting.columnsOf(component);
            for (int field = 0; same && field < logged.type().fieldCount(); field++) {
                same = logged.type().field(field).isTransient()
                        || Objects.deepEquals(
                                logged.cell(field, queue.row(change)),
                                store.columnsAt(slot, component).cell(field, EntityIndex.row(slot)));
            }
        }
        return same;
    }
}
