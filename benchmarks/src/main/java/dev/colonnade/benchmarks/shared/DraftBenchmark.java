package dev.colonnade.benchmarks.shared;

import dev.colonnade.benchmarks.model.Simulation;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Fills a new world, and lands every change. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 60)
@Measurement(iterations = 60)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class DraftBenchmark {
    @Param
    public Maker maker;

    @Param("100000")
    public int entities;

    private Simulation simulation;

    @Setup(Level.Iteration)
    public void open() {
        simulation = maker.open(entities);
    }

    @Benchmark
    public void spawn() {
        simulation.tick();
    }

    @TearDown(Level.Iteration)
    public void close() {
        simulation.close();
    }
}
