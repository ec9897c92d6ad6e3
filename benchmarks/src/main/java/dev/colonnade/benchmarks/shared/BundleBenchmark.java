package dev.colonnade.benchmarks.shared;

import dev.colonnade.benchmarks.model.Field;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of a system whose parameters are listed or bundled. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class BundleBenchmark {
    @Param({"Listed.carry", "Bundled.carry", "Listed.strike", "Bundled.strike"})
    public String system;

    @Param("100000")
    public int entities;

    private BrawlWorld world;

    @Setup
    public void start() {
        world = Skirmish.start(system, entities);
    }

    @Benchmark
    public void tick() {
        world.tick(Field.DT);
    }

    @TearDown
    public void close() {
        world.close();
    }
}
