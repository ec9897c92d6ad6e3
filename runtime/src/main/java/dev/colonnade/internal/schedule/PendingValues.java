package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.Pending;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One system's view of a component after the queued changes. It reads each change once, when it is first asked after
 * that was queued. Later systems may run meanwhile: their queues are never read.
 *
 * @param <C> the component
 */
public final class PendingValues<C> implements Pending<C> {
    private final LaneState lane;
    private final Store store;
    private final Forest forest;
    private final RecordType<C> type;
    private final int component;

    /** The changes of the earlier systems and this one, or those of all lifecycle systems. */
    private final Outlook first;

    /** For a lifecycle system, the world's own queue. It lands later, except that nothing overtakes a spawn. */
    private final Outlook last;

    private final Doomed doomed;

    private long call = -1;
    private long epoch = -1;
    private int ownRead;
    private long worldEpoch = -1;
    private int worldRead;

    /** Where the value that was last looked for is. */
    private @Nullable Columns<?> value;

    private int row;

    public PendingValues(LaneState lane, RecordType<C> type) {
        this.lane = lane;
        this.type = type;
        store = lane.system.engine.store();
        forest = lane.system.engine.features().relations().forest();
        component = store.componentOf(type);
        first = new Outlook(component, store.index(), lane.system.spec.isLifecycle());
        last = new Outlook(component, store.index(), false);
        doomed = new Doomed(forest, first, last);
    }

    @Override
    public boolean has(Entity entity) {
        return locate(Require.id(entity)) != null;
    }

    @Override
    public Optional<C> find(Entity entity) {
        Columns<?> columns = locate(Require.id(entity));
        return columns == null ? Optional.empty() : Optional.of(columns.as(type).get(row));
    }

    private @Nullable Columns<?> locate(long id) {
        catchUp();
        boolean alive = isAlive(id);
        if (!(alive || isBorn(first, id) || isBorn(last, id)) || isDoomed(id)) {
            return null;
        }
        // From the change that lands last back to the world, each value that is found replaces a later fallback.
        value = null;
        boolean livesBeforeLast = alive || (isBorn(first, id) && !waits(id));
        long between = livesBeforeLast ? id : follow(first, id);
        long source = follow(last, between);
        if (livesBeforeLast || source != between) {
            source = follow(first, source);
        }
        long slot = store.index().locate(source);
        if (slot != 0 && store.has(slot, component)) {
            row = EntityIndex.row(slot);
            return store.columnsAt(slot, component);
        }
        return value;
    }

    /** Returns the entity whose earlier value counts, or 0. */
    private long follow(Outlook outlook, long id) {
        Outlook.Fate fate = id == 0 ? null : outlook.find(id);
        if (fate == null) {
            return id;
        }
        if (fate.value != null) {
            value = fate.value;
            row = fate.row;
        }
        return fate.source;
    }

    /** A despawn takes along all that lies below the entity, as far as a copy that is dropped. */
    private boolean isDoomed(long id) {
        boolean climbs = first.hasDespawns() || last.hasDespawns();
        if (climbs && doomed.catchUp()) {
            if (!doomed.contains(id)) {
                return isDropped(id);
            }
            // A copy can take an id that was listed before.
            if (!doomed.holdsCopy() && !first.isCopy(id)) {
                return true;
            }
        }
        int steps = 0;
        for (long at = id; at != 0; at = climbs ? forest.parent(at) : 0) {
            doomed.noteStep(++steps);
            if (isDropped(at)) {
                return at == id;
            }
            if (first.isDespawned(at) || (last.isDespawned(at) && !isBornAfterLast(at))) {
                return true;
            }
        }
        return false;
    }

    /** The world's queue can name such a copy if the game kept its id across a rollback, but lands too soon for it. */
    private boolean isBornAfterLast(long id) {
        return isBorn(first, id) && waits(id);
    }

    /** Returns whether it is a copy of an entity that will be dead by then, through the changes of either outlook. */
    private boolean isDropped(long id) {
        Outlook.Fate early = first.find(id);
        if (early != null && early.original != 0) {
            return early.dropped || (waits(id) && (last.isDespawned(early.original) || isDropped(early.original)));
        }
        Outlook.Fate late = last.find(id);
        return late != null && late.original != 0 && (late.dropped || diesFirst(late.original));
    }

    /** Returns whether an entity is dead before the world's queue lands. */
    private boolean diesFirst(long id) {
        // That queue is read once, and may outlast many landings of the other.
        if (!isAlive(id) && !isBorn(last, id)) {
            return true;
        }
        for (long at = id; at != 0 && first.hasDespawns() && !waits(at) && !isDropped(at); at = forest.parent(at)) {
            if (first.isDespawned(at)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an entity is born in the world's queue, or as a copy behind it. */
    private boolean waits(long id) {
        Outlook.Fate early = first.find(id);
        return isBorn(last, early != null && early.original != 0 ? early.original : id);
    }

    private boolean isAlive(long id) {
        return store.index().locate(id) != 0;
    }

    private static boolean isBorn(Outlook outlook, long id) {
        Outlook.Fate fate = outlook.find(id);
        return fate != null && fate.born;
    }

    private void catchUp() {
        ScheduledSystem self = lane.system;
        self.requireRunning();
        // A lifecycle system starts anew for each entity, while its queue goes on.
        if (epoch != lane.queue.epoch() || (call != self.starts && !self.spec.isLifecycle())) {
            readEarlier();
        }
        first.read(lane.queue, ownRead);
        ownRead = lane.queue.size();
        if (self.spec.isLifecycle()) {
            ChangeQueue pending = store.pending();
            if (worldEpoch != pending.epoch()) {
                last.clear();
                worldEpoch = pending.epoch();
                worldRead = 0;
            }
            last.read(pending, worldRead);
            worldRead = pending.size();
        }
    }

    private void readEarlier() {
        ScheduledSystem self = lane.system;
        first.clear();
        ownRead = 0;
        for (ScheduledSystem earlier : self.phase.changers) {
            if (earlier.position < self.position && !self.spec.isLifecycle()) {
                for (LaneState other : earlier.lanes) {
                    first.read(other.queue, 0);
                }
            }
        }
        call = self.starts;
        epoch = lane.queue.epoch();
    }
}
