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
    private static final String[] PEERS = Stream.of(Contender.values())
            .filter(Contender::isPeer)
            .map(Contender::label)
            .toArray(String[]::new);

    static final List<Group> GROUPS = List.of(
            new Group(
                    "Simple loops, against the best of artemis-odb, Dominion, Fleks and Ashley",
                    /* charted= */ true,
                    row("Move", "motion-100k", COLONNADE, PEERS),
                    row("Move, starve and reproduce", "life", COLONNADE, PEERS),
                    row("Spawn, after `reserve`", "spawn", COLONNADE, PEERS),
                    row("Spawn, with no `reserve`", "spawn", "Colonnade, no reserve", PEERS),
                    row("Despawn and spawn a tenth", "churn", COLONNADE, PEERS),
                    row("Add and remove a component on a tenth", "toggle-tenth", COLONNADE, PEERS),
                    row("Read and write by id", "by-id", COLONNADE, PEERS),
                    row("Memory of 1,000,000 entities", "footprint", COLONNADE, PEERS),
                    row("From JVM start to the first tick", "startup", COLONNADE, PEERS)),
            new Group(
                    "Work that games have, against artemis-odb",
                    /* charted= */ true,
                    row("60 systems, 2,000 entities", "smallgame-2k", COLONNADE, ARTEMIS),
                    row("60 systems, 500 entities", "smallgame-500", COLONNADE, ARTEMIS),
                    row("60 systems, 40 entities", "smallgame-40", COLONNADE, ARTEMIS),
                    row("Ten `@Sparse` tags, 10,000 entities", "tags", "`@Sparse` tags", ARTEMIS),
                    row("Ten plain tags, 10,000 entities", "tags", "plain tags", ARTEMIS),
                    row("Flip a `@Sparse` tag on wide entities", "fat-sparse", "`@Sparse`, 40 fields", ARTEMIS),
                    row("Flip a plain tag on wide entities", "fat-plain", "adds, then removes", ARTEMIS),
                    row("Pass transforms down a hierarchy", "tree", "required `@Parent`", ARTEMIS),
                    row("Sort sprites with a cursor", "sorted", "a sorted cursor", ARTEMIS),
                    row("Sort sprites with `query.sorted`", "sorted", "sorted records", ARTEMIS)),
            new Group(
                    "Against hand-written loops over arrays",
                    /* charted= */ true,
                    row("Move", "motion-100k", COLONNADE, ARRAYS),
                    style("Branching, with `@Inline`", "inline-style", "Branches", "`@Inline`"),
                    style("Branching, without `@Inline`", "inline-style", "Branches", "`inline(false)`"),
                    style("Move on a simple JIT, with `@Inline`", "inline-style-c1", "Arithmetic", "`@Inline`"),
                    style(
                            "Move on a simple JIT, without `@Inline`",
                            "inline-style-c1",
                            "Arithmetic",
                            "`inline(false)`"),
                    style("Read a target by id, with `@Inline`", "inline-style", "Lookup", "`@Inline`"),
                    row("Emit events and apply them by id", "events", COLONNADE, ARRAYS),
                    row("Index a grid cell that always changes", "index-all", COLONNADE, "a counting sort")),
            new Group(
                    "With a feature, against without it",
                    /* charted= */ false,
                    row("Flocking, with `@Inline` and vector loops", "inline-flock", "vector loop", "`inline(false)`"),
                    row("Compiling 200 systems with `@Inline`", "inline-build", "`@Inline`", "no `@Inline`"),
                    row("Heavy arithmetic on two threads", "threads-operation", "`threads(2)`", "`threads(1)`"),
                    row("`@Changed`, when one row in 100 was written", "changes", "`@Changed`", "a full pass"),
                    row("A `@Params` bundle", "bundle-motion", "bundled", "members listed"),
                    row("A draft in place of a `Spawner`", "drafts", "drafts in a system", "`Spawner`"),
                    row("A snapshot in place of an array copy", "snapshot", "snapshot", "`System.arraycopy`")));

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

    private static Row style(String title, String study, String style, String form) {
        return row(title, study, style + ", " + form, style + ", " + ARRAYS);
    }

    private static Row row(String title, String studyName, String subject, String... references) {
        Study study = Section.study(studyName).orElseThrow();
        List<Case> against = Stream.of(references).map(study::labelled).toList();
        return new Row(study, new Target(title, study.labelled(subject), against, Target.NONE));
    }
}
