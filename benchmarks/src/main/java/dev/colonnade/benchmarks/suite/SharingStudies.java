package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.shared.BundleBenchmark;
import dev.colonnade.benchmarks.shared.DraftBenchmark;
import dev.colonnade.benchmarks.shared.Maker;
import java.util.List;

/** The studies of bundles and drafts. */
final class SharingStudies {
    private static final int ENTITIES = 100_000;
    private static final double AS_FAST = 1.10;

    private SharingStudies() {}

    static List<Study> all() {
        return List.of(
                bundle("bundle-motion", "Motion with a bundle", "carry"),
                bundle("bundle-damage", "Damage through nested bundles", "strike"),
                drafts());
    }

    private static Study bundle(String name, String title, String system) {
        Case tick = Case.of("", BundleBenchmark.class, "tick").with(Case.ENTITIES, ENTITIES);
        Case bundled = new Case("bundled", tick.benchmark(), tick.params()).with("system", "Bundled." + system);
        Case listed = new Case("members listed", tick.benchmark(), tick.params()).with("system", "Listed." + system);
        return Study.of(name, title, new Target(title, bundled, listed, AS_FAST));
    }

    private static Study drafts() {
        Case artemis = spawn("artemis-odb, `edit().add`", Maker.ARTEMIS_EDIT);
        Case queued = spawn("drafts in a system", Maker.QUEUED_DRAFT);
        return Study.of(
                "drafts",
                "Spawn four components",
                new Target("Drafts through the world", spawn("drafts through the world", Maker.DRAFT), artemis, 1),
                new Target("Drafts in a system", queued, artemis, 1),
                new Target("Drafts in a system", queued, spawn("`Spawner`", Maker.SPAWNER), Target.NONE));
    }

    private static Case spawn(String label, Maker maker) {
        return Case.of(label, DraftBenchmark.class, "spawn")
                .with("maker", maker)
                .with(Case.ENTITIES, ENTITIES);
    }
}
