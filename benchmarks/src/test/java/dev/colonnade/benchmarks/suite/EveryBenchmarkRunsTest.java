package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Calls each case once through JMH, small and in this JVM. It says nothing of speed. */
@Tag("slow")
class EveryBenchmarkRunsTest {
    @ParameterizedTest
    @EnumSource
    void everyCaseGivesAScore(Section section) throws RunnerException {
        List<Case> cases = section.studies.stream()
                .flatMap(study -> study.cases().stream())
                .map(entry -> new Case("", entry.benchmark(), entry.params()))
                .map(entry -> entry.params().containsKey(Case.ENTITIES) ? entry.with(Case.ENTITIES, 500) : entry)
                .distinct()
                .toList();
        for (Case entry : cases) {
            Runner runner = new Runner(StudyRunner.select(entry)
                    .forks(0)
                    .mode(Mode.SingleShotTime)
                    .warmupIterations(0)
                    .measurementIterations(1)
                    .verbosity(VerboseMode.SILENT)
                    .build());
            assertThat(runner.runSingle().getPrimaryResult().getScore())
                    .as("%s", entry)
                    .isPositive();
        }
    }

    @Test
    void everyBenchmarkIsInAStudy() {
        assertThat(BenchmarkList.defaultList()
                        .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of()))
                .extracting(BenchmarkListEntry::getUsername)
                .hasSameElementsAs(Section.allStudies().stream()
                        .flatMap(study -> study.cases().stream())
                        .map(Case::benchmark)
                        .toList());
    }
}
