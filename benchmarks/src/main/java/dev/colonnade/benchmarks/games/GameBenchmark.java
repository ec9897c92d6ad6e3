package dev.colonnade.benchmarks.games;

import dev.colonnade.benchmarks.model.Simulation;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of a workload. A subclass adds the parameters that choose its contender. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls start first.
public abstract class GameBenchmark {
    private Simulation simulation;

    protected abstract Simulation open();

    @Setup
    public void start() {
        simulation = open();
        // Compacts the heap, as a long game's would be. That helps those who keep an object per component.
        System.gc();
    }

    @Benchmark
    public void step() {
        simulation.tick();
    }

    @TearDown
    public void close() {
        simulation.close();
    }
}
