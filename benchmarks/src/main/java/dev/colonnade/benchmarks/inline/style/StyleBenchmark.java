package dev.colonnade.benchmarks.inline.style;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.inline.Form;
import dev.colonnade.benchmarks.inline.Jvm;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** One tick of one system. A tick takes microseconds, so a short warm-up holds thousands of them. */
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class StyleBenchmark extends GameBenchmark {
    @Param
    public Style style;

    @Param
    public Form form;

    @Param("10000")
    public int entities;

    @Override
    protected Simulation open() {
        return style.open(form, entities);
    }

    @Benchmark
    @Fork(jvmArgsAppend = Jvm.C1)
    public void stepWithC1() {
        step();
    }
}
