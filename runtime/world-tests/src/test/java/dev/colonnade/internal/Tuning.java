package dev.colonnade.internal;

import dev.colonnade.Emitter;
import dev.colonnade.internal.facade.WorldEmitter;
import dev.colonnade.internal.schedule.ParallelDispatcher;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Forces ways of running that a world would choose by its size and speed. It is in the runtime's package to reach them. */
public final class Tuning {
    private Tuning() {}

    /** Makes a world run row-local systems tile by tile, however few its entities. */
    public static void alwaysTile(BaseWorld world) {
        world.planner().alwaysTile();
    }

    /** Makes a world use each fused loop from the first call on, whatever its size and whichever is faster. */
    public static void alwaysFuse(BaseWorld world) {
        world.planner().alwaysFuse();
    }

    /** Makes a world use each vector loop from its first call on, however slow that is. */
    public static void alwaysVector(BaseWorld world) {
        world.engine.alwaysVector();
    }

    /** Makes a world with several threads split and overlap all that it may, however little work there is. */
    public static void alwaysParallel(BaseWorld world) {
        if (world.engine.dispatcher() instanceof ParallelDispatcher dispatcher) {
            dispatcher.alwaysParallel();
        }
    }

    /** Makes each phase call that a world with several threads times on one of them seem to take this long. */
    public static void callsTake(BaseWorld world, Duration duration) {
        if (world.engine.dispatcher() instanceof ParallelDispatcher dispatcher) {
            AtomicLong now = new AtomicLong();
            dispatcher.timeBy(() -> now.addAndGet(duration.toNanos()));
        }
    }

    /** Returns what a system's {@link Emitter#lasting} would, without waiting for that system to run. */
    public static <E> Emitter<E> lastingEmitter(BaseWorld world, EventType<E> type) {
        return new WorldEmitter<>(world.engine, type);
    }

    /** Makes a world drop its empty tables whenever it needs a new one. */
    public static void keepNoEmptyTables(BaseWorld world) {
        world.engine.store().tables().keep(0);
    }
}
