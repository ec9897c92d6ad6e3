package dev.colonnade.benchmarks.sample;

import dev.colonnade.Entity;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.Genesis;
import dev.colonnade.sample.sim.Journal;
import dev.colonnade.sample.sim.data.Creatures;
import dev.colonnade.sample.sim.data.Level;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the explorer adds to a tick of the sample's meadow. Two equal worlds take turns in the order ABBA, and one has the
 * explorer. So both run the same ticks while the host has the same speed.
 *
 * <p>With no page they change places at every other tick. With one, each runs 256 ticks at a stretch, since the page's
 * requests and the history's snapshots go by wall time. The other world's turn counts as rest for them. That
 * adds up to one snapshot and one round of requests to a stretch, and lets through requests that the explorer would have
 * held back. So the turns can overstate the cost, but not hide it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4) // Long enough for the history to fill its budget, and start reusing its snapshots.
@Measurement(iterations = 8)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class ExplorerBenchmark {
    /** The ticks of each world in an iteration. */
    private static final int TICKS = 256;

    /** The budget that a page would get with the suite's heap. */
    private static final int HISTORY_MEGABYTES = 256;

    /** How the second world is explored. */
    public enum Use {
        /** Not at all, which shows how small a difference the method can resolve. */
        NONE(null),
        NO_PAGE(null),
        MAP(Page.View.MAP),
        SORTED(Page.View.SORTED);

        private final Page.@Nullable View view;

        Use(Page.@Nullable View view) {
            this.view = view;
        }
    }

    /** The mean times of a tick. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Times {
        public double plainNanos;

        /** It includes {@link #frameNanos}. */
        public double exploredNanos;

        /** It includes one reading of the clock, which is a good part of it when no page is open. */
        public double frameNanos;
    }

    @Param
    public Use use;

    /** The creatures at the start. */
    @Param("100000")
    public int entities;

    private EcosystemWorld plain;
    private EcosystemWorld explored;
    private @Nullable Explorer explorer;
    private @Nullable Page page;

    @Setup
    public void start() {
        Genesis genesis = new Genesis(Level.MEADOW, entities, 1);
        plain = genesis.create(new Journal(event -> {}), 1);
        explored = genesis.create(new Journal(event -> {}), 1);
        if (use != Use.NONE) {
            StringBuilder link = new StringBuilder();
            explorer = Explorer.open(explored, 0, link::append);
            if (use.view != null) {
                explorer.keepHistory(HISTORY_MEGABYTES);
                page = new Page(link.toString(), use.view, aCreature());
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void turns(Times times) {
        int turn = page == null ? 1 : TICKS / 2;
        for (int done = 0; done < TICKS; done += 2 * turn) {
            tickPlain(turn, times);
            tickExplored(2 * turn, times);
            tickPlain(turn, times);
        }
    }

    @TearDown
    public void close() {
        boolean equal = plain.checksum() == explored.checksum();
        if (page != null) {
            page.close();
        }
        if (explorer != null) {
            explorer.close();
        }
        plain.close();
        explored.close();
        if (!equal) {
            throw new IllegalStateException("The two worlds have not run the same ticks.");
        }
        if (page != null) {
            page.requireAnswered();
        }
    }

    private void tickPlain(int ticks, Times times) {
        long start = System.nanoTime();
        for (int tick = 0; tick < ticks; tick++) {
            plain.tick(Ecosystem.STEP);
        }
        times.plainNanos += (double) (System.nanoTime() - start) / TICKS;
    }

    private void tickExplored(int ticks, Times times) {
        if (page != null) {
            // The last one may have died, which would make it cheaper to show.
            page.open(aCreature());
        }
        for (int tick = 0; tick < ticks; tick++) {
            long start = System.nanoTime();
            if (explorer != null && !explorer.frame()) {
                throw new IllegalStateException("The explorer has paused the game.");
            }
            long framed = System.nanoTime();
            explored.tick(Ecosystem.STEP);
            times.exploredNanos += (double) (System.nanoTime() - start) / TICKS;
            times.frameNanos += (double) (framed - start) / TICKS;
        }
    }

    private Entity aCreature() {
        return explored.query(Creatures.class).row(0).entity();
    }
}
