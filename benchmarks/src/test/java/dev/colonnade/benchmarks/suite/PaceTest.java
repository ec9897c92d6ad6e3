package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.compare.SpawnBenchmark;
import dev.colonnade.benchmarks.games.tags.TagsBenchmark;
import dev.colonnade.benchmarks.games.tree.TreeBenchmark;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** JMH lets options override annotations, so a pace must leave unset what a benchmark states. */
class PaceTest {
    static List<Arguments> benchmarks() {
        return List.of(
                Arguments.of(TreeBenchmark.class, true, true),
                Arguments.of(TagsBenchmark.class, false, true),
                Arguments.of(SpawnBenchmark.class, false, false));
    }

    @ParameterizedTest
    @MethodSource("benchmarks")
    void setsOnlyWhatTheBenchmarkLeavesOpen(Class<?> benchmark, boolean setsWarmup, boolean setsMeasurement) {
        OptionsBuilder builder = new OptionsBuilder();

        Pace.QUICK.applyTo(builder, benchmark);

        Options options = builder.build();
        assertThat(options.getWarmupTime().hasValue()).isEqualTo(setsWarmup);
        assertThat(options.getMeasurementIterations().hasValue()).isEqualTo(setsMeasurement);
    }
}
