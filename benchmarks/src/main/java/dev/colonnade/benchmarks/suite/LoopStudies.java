package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.compare.Contender;
import dev.colonnade.benchmarks.compare.Workload;
import dev.colonnade.benchmarks.loop.Loop;
import dev.colonnade.benchmarks.loop.LoopBenchmark;
import java.util.List;

/** The studies of generated loops against hand-written ones. */
final class LoopStudies {
    private static final double AS_FAST = 1.10;

    private LoopStudies() {}

    static List<Study> all() {
        return List.of(
                small(),
                motion("loop-100k", "100,000", 100_000),
                motion("loop-1m", "1,000,000", 1_000_000),
                bounce(),
                nested(),
                five("five-100k", "100,000", 100_000, 1),
                five("five-1m", "1,000,000", 1_000_000, 1),
                five("five-10m", "10,000,000", 10_000_000, 1 / 1.3),
                timings());
    }

    private static Study small() {
        Case motion = PeerStudies.step(Workload.MOTION, 1000);
        return Study.of(
                "loop-1k",
                "Motion loop, 1,000",
                new Target(
                        "Motion, 1,000, by value",
                        PeerStudies.by(Contender.COLONNADE, motion, "by value"),
                        PeerStudies.by(Contender.ARRAYS, motion, "raw arrays"),
                        1.5));
    }

    private static Study motion(String name, String size, int entities) {
        Case motion = PeerStudies.step(Workload.MOTION, entities);
        Case letters = PeerStudies.step(Workload.LETTERS, entities);
        Case arrays = PeerStudies.by(Contender.ARRAYS, motion, "raw arrays");
        Case declared = PeerStudies.by(Contender.COLONNADE, letters, "26 archetypes, single spawns");
        String title = "Motion, " + size + ", ";
        return Study.of(
                name,
                "Motion loop, " + size,
                new Target(
                        title + "by value", PeerStudies.by(Contender.COLONNADE, motion, "by value"), arrays, AS_FAST),
                new Target(
                        title + "through `Mut`",
                        PeerStudies.by(Contender.COLONNADE_VARIANT, motion, "through `Mut`"),
                        arrays,
                        AS_FAST),
                new Target(
                        title + "26 archetypes, bulk spawns",
                        loop("26 archetypes, bulk spawns", Loop.LETTERS_IN_BULK, entities),
                        arrays,
                        AS_FAST),
                new Target(title + "26 archetypes, single spawns", declared, arrays, AS_FAST),
                new Target(
                        title + "26 run-time tables",
                        PeerStudies.by(Contender.COLONNADE_VARIANT, letters, "26 run-time tables"),
                        arrays,
                        AS_FAST),
                new Target(
                        title + "26 archetypes, single spawns",
                        declared,
                        PeerStudies.by(Contender.ARCHETYPES, letters, "26 hand-written tables"),
                        Target.NONE));
    }

    private static Study bounce() {
        int entities = 1_000_000;
        Case arrays = loop("raw arrays", Loop.BOUNCE_BY_HAND, entities);
        return Study.of(
                "bounce",
                "Bounce, 1,000,000",
                new Target(
                        "Bounce, 1,000,000, through `Mut`",
                        loop("through `Mut`", Loop.BOUNCE_THROUGH_MUT, entities),
                        arrays,
                        AS_FAST),
                new Target(
                        "Bounce, 1,000,000, by value",
                        loop("by value", Loop.BOUNCE_BY_VALUE, entities),
                        arrays,
                        Target.NONE),
                new Target(
                        "Bounce, 1,000,000, Vector API",
                        loop("Vector API", Loop.BOUNCE_WITH_VECTORS, entities),
                        arrays,
                        0.2));
    }

    private static Study nested() {
        int entities = 100_000;
        Case arrays = loop("raw arrays", Loop.MOTION_BY_HAND, entities);
        return Study.of(
                "nested",
                "Motion of nested records",
                new Target(
                        "Nested records, 100,000, through `Mut`",
                        loop("through `Mut`", Loop.NESTED_THROUGH_MUT, entities),
                        arrays,
                        Target.NONE),
                new Target(
                        "Nested records, 100,000, by value, inner first",
                        loop("by value, inner first", Loop.NESTED_INNER_FIRST, entities),
                        arrays,
                        Target.NONE),
                new Target(
                        "Nested records, 100,000, by value",
                        loop("by value", Loop.NESTED_BY_VALUE, entities),
                        arrays,
                        Target.NONE));
    }

    private static Study five(String name, String size, int entities, double limit) {
        String title = "Five systems, " + size;
        return Study.of(
                name,
                title,
                new Target(
                        title,
                        loop("five systems", Loop.FIVE_SYSTEMS, entities),
                        loop("five raw passes", Loop.FIVE_BY_HAND, entities),
                        limit));
    }

    private static Study timings() {
        Case off = loop("timings off", Loop.FIVE_SYSTEMS, 1000);
        return Study.of(
                "timings",
                "Five systems, 1,000",
                new Target(
                        "Five systems, 1,000, timings off", off, loop("five raw passes", Loop.FIVE_BY_HAND, 1000), 1),
                new Target(
                        "Five systems, 1,000, timings on",
                        loop("timings on", Loop.FIVE_SYSTEMS_TIMED, 1000),
                        off,
                        Target.NONE));
    }

    private static Case loop(String label, Loop loop, int entities) {
        return Case.of(label, LoopBenchmark.class, "tick").with("loop", loop).with(Case.ENTITIES, entities);
    }
}
