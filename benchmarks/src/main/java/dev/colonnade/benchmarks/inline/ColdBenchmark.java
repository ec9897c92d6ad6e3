package dev.colonnade.benchmarks.inline;

import dev.colonnade.benchmarks.model.Simulation;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The first ticks of an inlined kernel in a fresh JVM. A JVM gives only one sample, so each turn has three. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(ColdBenchmark.FORKS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class ColdBenchmark {
    static final int FORKS = 3;
    private static final int ENTITIES = 102_400;

    @Param
    public Kernel kernel;

    @Param("100")
    public int ticks;

    private Simulation simulation;

    @Setup
    public void start() {
        simulation = kernel.open(Form.INLINED, ENTITIES);
    }

    @Benchmark
    public void run() {
        for (int i = 0; i < ticks; i++) {
            simulation.tick();
        }
    }

    @Benchmark
    @Fork(value = FORKS, jvmArgsAppend = Jvm.VECTORS)
    public void runWithVectors() {
        run();
    }

    @Benchmark
    @Fork(value = FORKS, jvmArgsAppend = Jvm.C1)
    public void runWithC1() {
        run();
    }

    @Benchmark
    @Fork(
            value = FORKS,
            jvmArgsAppend = {Jvm.C1, Jvm.VECTORS})
    public void runWithC1AndVectors() {
        run();
    }

    @TearDown
    public void close() {
        simulation.close();
    }
}
