package dev.colonnade.benchmarks.suite;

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

    void applyTo(ChainedOptionsBuilder options) {
        options.warmupIterations(WARMUPS)
                .warmupTime(TimeValue.milliseconds(warmupMillis))
                .measurementIterations(ITERATIONS)
                .measurementTime(TimeValue.milliseconds(millis));
    }
}
