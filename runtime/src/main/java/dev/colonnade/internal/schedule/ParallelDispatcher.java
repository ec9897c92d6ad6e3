package dev.colonnade.internal.schedule;

import java.util.function.LongSupplier;

/**
 * Decides, call by call, whether a phase is worth the threads, and if so cuts it into stretches for the {@link WorkerPool}.
 *
 * <p>The decision rests on measured time. That is safe because the result is the same either way.
 */
public final class ParallelDispatcher implements Dispatcher {
    /** A world this large is tried in parallel without waiting to see that it is slow. */
    private static final int LARGE_WORLD = 16_384;

    /** Work that repays waking a thread. A small world must show more, as it is often just not compiled yet. */
    private static final long LARGE_WORLD_NANOS = 200_000;

    private static final long SMALL_WORLD_NANOS = 1_000_000;
    private static final int SLOW_CALLS_IN_A_ROW = 4;

    /** Reading the clock would show in a tick of a thousand entities, so few calls are timed. */
    private static final int CALLS_PER_SAMPLE = 32;

    private final Engine engine;
    private final WorkerPool pool;
    private final PhaseTiming[] timings;
    private LongSupplier nanoTime = System::nanoTime;

    private ParallelDispatcher(Engine engine, int threads) {
        this.engine = engine;
        pool = new WorkerPool(engine, threads);
        timings = new PhaseTiming[engine.phases().length];
        for (int i = 0; i < timings.length; i++) {
            timings[i] = new PhaseTiming();
        }
    }

    /** Returns the interface, so that verifying the caller does not load this class. */
    public static Dispatcher of(Engine engine, int threads) {
        return new ParallelDispatcher(engine, threads);
    }

    /** Splits and overlaps all that may be, however small, so that tests cover it. */
    public void alwaysParallel() {
        pool.splitsAlways = true;
    }

    /** Replaces the clock by which calls on one thread count as slow, so that tests do not depend on the machine. */
    public void timeBy(LongSupplier clock) {
        nanoTime = clock;
    }

    @Override
    public void run(Phase phase) {
        PhaseTiming timing = timings[phase.index];
        int size = engine.store().index().alive();
        boolean large = size >= LARGE_WORLD;
        long worthwhile = large ? LARGE_WORLD_NANOS : SMALL_WORLD_NANOS;
        if (timing.slowCalls >= SLOW_CALLS_IN_A_ROW || (large && size > 2 * timing.size) || pool.splitsAlways) {
            timing.size = size;
            timing.slowCalls = runInParallel(phase) > worthwhile / 2 ? SLOW_CALLS_IN_A_ROW : 0;
        } else if (timing.slowCalls > 0 || timing.untimedCalls-- == 0) {
            long start = nanoTime.getAsLong();
            engine.code().runPhase(phase.index);
            timing.slowCalls = nanoTime.getAsLong() - start > worthwhile ? timing.slowCalls + 1 : 0;
            timing.size = size;
            timing.untimedCalls = CALLS_PER_SAMPLE;
        } else {
            engine.code().runPhase(phase.index);
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    /** Returns the nanoseconds of work that the static systems did. */
    private long runInParallel(Phase phase) {
        ScheduledSystem[] systems = phase.systems;
        long work = 0;
        int from = 0;
        while (from < systems.length) {
            ScheduledSystem first = systems[from];
            int to = from + 1;
            if (first.spec.runsAlone()) {
                runAlone(first);
            } else {
                while (to < systems.length && !systems[to].spec.runsAlone() && !systems[to].spec.flush) {
                    to++;
                }
                if (first.spec.flush && first.enabled) {
                    engine.updates().land(phase);
                }
                work += pool.run(phase, from, to);
            }
            from = to;
        }
        return work;
    }

    private static void runAlone(ScheduledSystem system) {
        if (system.start()) {
            LaneRunner.run(system, 0, system.rowCount());
            system.finish();
        }
    }

    private static final class PhaseTiming {
        int size;
        int slowCalls;
        int untimedCalls;
    }
}
