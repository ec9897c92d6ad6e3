package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.compare.Contender;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ratios that the manual's table and the chart show, picked from the studies. */
final class Summary {
    private static final String COLONNADE = "Colonnade";
    private static final String ARTEMIS = "artemis-odb";
    private static final String ARRAYS = "raw arrays";
    private static final String CALLED = "`inline(false)`";
    private static final String STYLE = "inline-style";
    private static final String SIMPLE_JIT = "inline-style-c1";
    private static final String[] PEERS = Stream.of(Contender.values())
            .filter(Contender::isPeer)
            .map(Contender::label)
            .toArray(String[]::new);

    static final List<Group> GROUPS = List.of(
            new Group(
                    "Basic operations, against the best of artemis-odb, Dominion, Fleks and Ashley",
                    /* charted= */ true,
                    row("Move", "motion-100k", COLONNADE, PEERS),
                    row("Move, starve and reproduce", "life", COLONNADE, PEERS),
                    row("Spawn, with `reserve`", "spawn", COLONNADE, PEERS),
                    row("Spawn, with no `reserve`", "spawn", "Colonnade, no reserve", PEERS),
                    row("Despawn and spawn a tenth", "churn", COLONNADE, PEERS),
                    row("Add and remove a component on a tenth", "toggle-tenth", COLONNADE, PEERS),
                    row("Read and write through `ById`", "by-id", COLONNADE, PEERS),
                    row("Memory of 1,000,000, with `reserve`", "footprint", COLONNADE, PEERS),
                    row("From JVM start to a first tick of 1,000", "startup", COLONNADE, PEERS)),
            new Group(
                    "Work that games have, against artemis-odb",
                    /* charted= */ true,
                    row("60 `@Inline` systems, 2,000 entities", "smallgame-2k", COLONNADE, ARTEMIS),
                    row("60 `@Inline` systems, 500 entities", "smallgame-500", COLONNADE, ARTEMIS),
                    row("60 `@Inline` systems, 40 entities", "smallgame-40", COLONNADE, ARTEMIS),
                    row("60 systems by value, 2,000 entities", "smallgame-2k", "by value", ARTEMIS),
                    row("60 systems by value, 40 entities", "smallgame-40", "by value", ARTEMIS),
                    row("Ten `@Sparse` tags on 10,000, with `@Inline`", "tags", "`@Sparse` tags", ARTEMIS),
                    row("Ten plain tags on 10,000, with `@Inline`", "tags", "plain tags", ARTEMIS),
                    row("Flip a `@Sparse` tag on wide entities", "fat-sparse", "`@Sparse`, 40 fields", ARTEMIS),
                    row("Flip a plain tag on wide entities", "fat-plain", "adds and removes mixed", ARTEMIS),
                    row("Pass transforms down a hierarchy", "tree", "required `@Parent`", ARTEMIS),
                    row("Keep sprites sorted with a cursor", "sorted", "a sorted cursor", ARTEMIS),
                    row("Keep sprites sorted with `query.sorted`", "sorted", "sorted records", ARTEMIS)),
            new Group(
                    "Against hand-written loops over arrays",
                    /* charted= */ true,
                    row("Move", "motion-100k", COLONNADE, ARRAYS),
                    called("Branches, 10,000, by value", STYLE, "Branches"),
                    inlined("Branches, 10,000, with `@Inline`", STYLE, "Branches"),
                    row("Bounce, 1,000,000, by value", "bounce", "by value", ARRAYS),
                    row("Bounce, 1,000,000, through a `Mut`", "bounce", "through `Mut`", ARRAYS),
                    called("An `Optional`, 10,000, by value", STYLE, "`Optional`"),
                    inlined("An `Optional`, 10,000, with `@Inline`", STYLE, "`Optional`"),
                    called("A `Lookup`, 10,000, by value", STYLE, "Lookup"),
                    inlined("A `Lookup`, 10,000, with `@Inline`", STYLE, "Lookup"),
                    called("Move 10,000 on a simple JIT, by value", SIMPLE_JIT, "Arithmetic"),
                    inlined("Move 10,000 on a simple JIT, with `@Inline`", SIMPLE_JIT, "Arithmetic"),
                    row("Emit events, and apply them through `ById`", "events", COLONNADE, ARRAYS),
                    row("Index a grid cell that always changes", "index-all", COLONNADE, "a counting sort")),
            new Group(
                    "With a feature, against without it",
                    /* charted= */ false,
                    row("Flocking, with `@Inline` and vector loops", "inline-flock", "vector loop", CALLED),
                    row("Compiling 200 systems with `@Inline`", "inline-build", "`@Inline`", "no `@Inline`"),
                    row(
                            "Heavy arithmetic on two threads, 1,000,000",
                            "threads-operation",
                            "`threads(2)`",
                            "`threads(1)`"),
                    row("Five light systems on two threads, 1,000", "threads-small", "`threads(2)`", "`threads(1)`"),
                    row(
                            "`@Changed`, when 1% of 1,000,000 are written",
                            "changes", "`@Changed` and the writes", "a full pass and the writes"),
                    row("A `@Params` bundle", "bundle-motion", "bundled", "members listed"),
                    row("A draft in place of a `Spawner`", "drafts", "drafts in a system", "`Spawner`"),
                    row(
                            "A snapshot of 1,000,000 in place of an array copy",
                            "snapshot",
                            "snapshot",
                            "`System.arraycopy`")));

    private Summary() {}

    record Group(String title, boolean charted, List<Row> rows) {
        Group(String title, boolean charted, Row... rows) {
            this(title, charted, List.of(rows));
        }

        List<Row> rowsIn(Results results) {
            return rows.stream().filter(row -> results.has(row.study())).toList();
        }
    }

    record Row(Study study, Target target) {
        Optional<Results.Ratio> ratio(Results results, int jdk) {
            return results.ratio(study, target, jdk);
        }
    }

    static List<Study> studies() {
        return GROUPS.stream()
                .flatMap(group -> group.rows().stream())
                .map(Row::study)
                .distinct()
                .toList();
    }

    private static Row called(String title, String study, String style) {
        return row(title, study, style + ", " + CALLED, style + ", " + ARRAYS);
    }

    private static Row inlined(String title, String study, String style) {
        return row(title, study, style + ", `@Inline`", style + ", " + ARRAYS);
    }

    private static Row row(String title, String studyName, String subject, String... references) {
        Study study = Section.study(studyName).orElseThrow();
        List<Case> against = Stream.of(references).map(study::labelled).toList();
        return new Row(study, new Target(title, study.labelled(subject), against, Target.NONE));
    }
}
