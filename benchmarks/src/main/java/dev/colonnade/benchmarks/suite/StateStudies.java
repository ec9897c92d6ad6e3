package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.change.ChangeBenchmark;
import dev.colonnade.benchmarks.state.ArmySaveBenchmark;
import dev.colonnade.benchmarks.state.BackgroundSaveBenchmark;
import dev.colonnade.benchmarks.state.SaveBenchmark;
import dev.colonnade.benchmarks.state.SnapshotBenchmark;
import java.util.List;

/** The studies of snapshots, saves and change detection. */
final class StateStudies {
    /** Per entity: ten times the entities in twelve times as long. */
    private static final double LINEAR = 1.2;

    private StateStudies() {}

    static List<Study> all() {
        Case copy = snapshots("`System.arraycopy`", "arraycopy");
        return List.of(
                Study.of(
                        "snapshot",
                        "Snapshots, 1,000,000",
                        new Target("Snapshot, 1,000,000", snapshots("snapshot", "snapshot"), copy, 1.5),
                        new Target("Restore, 1,000,000", snapshots("restore", "restore"), copy, 1.5),
                        new Target("Checksum, 1,000,000", snapshots("checksum", "checksum"), copy, Target.NONE)),
                scaling("save", "Save"),
                scaling("load", "Load"),
                Study.of(
                        "background",
                        "Holding the game, 1,000,000",
                        new Target(
                                "`saveInBackground`, 1,000,000",
                                background("`saveInBackground`", "saveInBackground"),
                                background("a new snapshot", "snapshot"),
                                Target.NONE)),
                Study.of(
                        "changes",
                        "1% of 1,000,000 rows written",
                        new Target("`@Changed`, 1% of 1,000,000", changes(true, false), changes(false, false), 0.1),
                        new Target(
                                "The same, timing the writes too",
                                changes(true, true),
                                changes(false, true),
                                Target.NONE)));
    }

    private static Case snapshots(String label, String method) {
        return Case.of(label, SnapshotBenchmark.class, method).with(Case.ENTITIES, 1_000_000);
    }

    private static Case background(String label, String method) {
        return Case.of(label, BackgroundSaveBenchmark.class, method).with(Case.ENTITIES, 1_000_000);
    }

    private static Case changes(boolean changedOnly, boolean timeWrites) {
        String label = (changedOnly ? "`@Changed`" : "a full pass") + (timeWrites ? " and the writes" : "");
        return Case.of(label, ChangeBenchmark.class, "tick")
                .with("timeWrites", timeWrites)
                .with("changedOnly", changedOnly)
                .with(Case.ENTITIES, 1_000_000);
    }

    private static Study scaling(String method, String title) {
        Case large = Case.of("at 1,000,000", SaveBenchmark.class, method).with(Case.ENTITIES, 1_000_000);
        Case small = Case.of("at 100,000", SaveBenchmark.class, method).with(Case.ENTITIES, 100_000);
        Case army =
                Case.of("an army of 100,000", ArmySaveBenchmark.class, method).with(Case.ENTITIES, 100_000);
        return Study.of(
                method,
                title,
                new Target(title + ", 1,000,000, per entity", large, small, LINEAR),
                new Target(title + ", an army of 100,000", army, small, Target.NONE));
    }
}
