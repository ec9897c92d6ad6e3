package dev.colonnade.benchmarks.compare;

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

/** Fills a new world. The shots are counted, since Dominion allows a JVM only about a thousand worlds. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 60)
@Measurement(iterations = 60)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SpawnBenchmark {
    @Param
    public Contender contender;

    @Param("100000")
    public int entities;

    private Population population;

    @Setup(Level.Iteration)
    public void open() {
        population = contender.open(Scene.MOTION, entities);
    }

    @Benchmark
    public void spawn() {
        population.spawn(entities);
    }

    @TearDown(Level.Iteration)
    public void close() {
        population.close();
    }
}
