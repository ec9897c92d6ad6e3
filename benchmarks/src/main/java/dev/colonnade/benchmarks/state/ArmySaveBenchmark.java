package dev.colonnade.benchmarks.state;

import dev.colonnade.EcsWorld;

/** The same as {@link SaveBenchmark}, for an {@link Army}. */
public class ArmySaveBenchmark extends SaveBenchmark {
    @Override
    EcsWorld create(int count) {
        return Army.of(count);
    }
}
