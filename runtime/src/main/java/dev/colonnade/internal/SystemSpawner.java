package dev.colonnade.internal;

import dev.colonnade.Spawner;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.storage.ChangeQueue;

/**
 * Queues a system's spawns of one archetype. The subclass writes the row that {@link #open} names, then calls {@link
 * #commit}; no id is taken until the values are accepted.
 *
 * <p>It shares no code with {@link WorldSpawner}, so that little is inlined into a system that spawns: the JIT leaves a
 * large system out of its loop, which then costs a call per row.
 *
 * @param <A> the archetype
 */
public abstract class SystemSpawner<A> implements Spawner<A> {
    private final ScheduledSystem system;
    private final ChangeQueue queue;

    /** Where the values wait. */
    protected final Table waiting;

    protected SystemSpawner(Lane lane, ArchetypeType<A> type) {
        system = lane.system();
        queue = lane.queue();
        waiting = (Table)
                queue.spawns(system.engine().store().catalog().archetypes().indexOf(type.javaClass));
    }

    /** Returns the row to write. */
    protected final int open() {
        if (!system.mayChange() || waiting.isFilling() || !waiting.hasRoom()) {
            prepare();
        }
        return waiting.size();
    }

    private void prepare() {
        system.requireMayChange();
        waiting.prepareSpawn();
    }

    /** Queues the written row, and returns its id. */
    protected final long commit() {
        return queue.spawn(waiting);
    }
}
