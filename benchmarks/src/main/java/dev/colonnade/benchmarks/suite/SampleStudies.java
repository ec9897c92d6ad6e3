package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.sample.EcosystemBenchmark;
import dev.colonnade.benchmarks.sample.ExplorerBenchmark;
import dev.colonnade.benchmarks.sample.ExplorerBenchmark.Use;
import java.util.ArrayList;
import java.util.List;

/** The studies of the sample game. */
final class SampleStudies {
    /** At a million, the ns and bytes for each creature are also the ms and MB for each tick. */
    private static final int CREATURES = 1_000_000;

    private static final int EXPLORED_CREATURES = 100_000;

    private SampleStudies() {}

    static List<Study> all() {
        String title = "The ecosystem, 1,000,000 creatures";
        return List.of(Study.of("ecosystem", title, new Target(title, on(2), on(1), Target.NONE)), explorer());
    }

    private static Study explorer() {
        List<Target> targets = new ArrayList<>();
        targets.add(whole(Use.NONE, "A second world with no explorer", Target.NONE));
        targets.add(whole(Use.NO_PAGE, "The explorer with no page", 1.01));
        targets.add(frameAlone(Use.NO_PAGE, "The explorer with no page"));
        targets.add(whole(Use.MAP, "History and the map", 1.1));
        targets.add(frameAlone(Use.MAP, "History and the map"));
        targets.add(whole(Use.SORTED, "History and a sorted query", 1.1));
        targets.add(frameAlone(Use.SORTED, "History and a sorted query"));
        return Study.of("explorer", "The explorer, 100,000 creatures", Study.Unit.NANOS_PER_ENTITY, targets);
    }

    private static Target whole(Use use, String title, double limit) {
        return new Target(title, plain(use).counted(title, "exploredNanos"), plain(use), limit);
    }

    private static Target frameAlone(Use use, String title) {
        String label = title + ": `frame()` alone";
        return new Target(label, plain(use).counted(label, "frameNanos"), plain(use), Target.NONE);
    }

    private static Case plain(Use use) {
        return Case.of("", ExplorerBenchmark.class, "turns")
                .with("use", use)
                .with(Case.ENTITIES, EXPLORED_CREATURES)
                .counted("a plain tick", "plainNanos");
    }

    private static Case on(int threads) {
        return Case.of("`threads(" + threads + ")`", EcosystemBenchmark.class, "ticks")
                .with("threads", threads)
                .with(Case.ENTITIES, CREATURES);
    }
}
