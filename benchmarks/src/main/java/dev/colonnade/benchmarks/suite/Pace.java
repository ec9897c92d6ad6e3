package dev.colonnade.benchmarks.suite;

import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** How long a timed case runs. A single-shot benchmark states its own counts. */
enum Pace {
    FULL(5, 1000, 200),
    QUICK(1, 250, 50);

    private static final int WARMUPS = 4;
    private static final int ITERATIONS = 8;

    final int forks;
    private final int warmupMillis;
    private final int millis;

    Pace(int forks, int warmupMillis, int millis) {
        this.forks = forks;
        this.warmupMillis = warmupMillis;
        this.millis = millis;
    }

    /** Sets the warm-up and the measurement, each unless the benchmark's class states its own. */
    void applyTo(ChainedOptionsBuilder options, Class<?> benchmark) {
        if (!benchmark.isAnnotationPresent(Warmup.class)) {
            options.warmupIterations(WARMUPS).warmupTime(TimeValue.milliseconds(warmupMillis));
        }
        if (!benchmark.isAnnotationPresent(Measurement.class)) {
            options.measurementIterations(ITERATIONS).measurementTime(TimeValue.milliseconds(millis));
        }
    }
}
