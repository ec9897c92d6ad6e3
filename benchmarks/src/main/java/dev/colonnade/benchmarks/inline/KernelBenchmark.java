package dev.colonnade.benchmarks.inline;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One tick of a kernel. The warm-up is long at any pace, since a world waits 128 ticks, warms its vector loops up in the
 * background, and only then tries fusing them.
 */
@Warmup(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class KernelBenchmark extends GameBenchmark {
    @Param
    public Kernel kernel;

    @Param({"CALLED", "INLINED"})
    public Form form;

    @Param("102400")
    public int entities;

    @Override
    protected Simulation open() {
        return kernel.open(form, entities);
    }

    @Benchmark
    @Fork(jvmArgsAppend = Jvm.VECTORS)
    public void stepWithVectors() {
        step();
    }
}
