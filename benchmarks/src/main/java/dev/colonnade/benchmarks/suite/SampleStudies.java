package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.sample.EcosystemBenchmark;
import java.util.List;

/** The study of the sample game. */
final class SampleStudies {
    /** At a million, the ns and bytes for each creature are also the ms and MB for each tick. */
    private static final int CREATURES = 1_000_000;

    private SampleStudies() {}

    static List<Study> all() {
        String title = "The ecosystem, 1,000,000 creatures";
        return List.of(Study.of("ecosystem", title, new Target(title, on(2), on(1), Target.NONE)));
    }

    private static Case on(int threads) {
        return Case.of("`threads(" + threads + ")`", EcosystemBenchmark.class, "ticks")
                .with("threads", threads)
                .with(Case.ENTITIES, CREATURES);
    }
}
