package dev.colonnade.benchmarks.sample;

import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.Genesis;
import dev.colonnade.sample.sim.Journal;
import dev.colonnade.sample.sim.data.Level;
import java.util.concurrent.TimeUnit;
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

/** A tick of the sample's meadow. The population changes as it runs, so every fork measures the same ticks. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class EcosystemBenchmark {
    /** The sample sorts its creatures once in so many ticks, so each iteration pays for one sort. */
    private static final int TICKS = 128;

    @Param({"1", "2"})
    public int threads;

    /** The creatures at the start. */
    @Param("1000000")
    public int entities;

    private EcosystemWorld world;

    @Setup
    public void start() {
        world = new Genesis(Level.MEADOW, entities, 1).create(new Journal(event -> {}), threads);
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void ticks() {
        for (int tick = 0; tick < TICKS; tick++) {
            world.tick(Ecosystem.STEP);
        }
    }

    @TearDown
    public void close() {
        world.close();
    }
}
