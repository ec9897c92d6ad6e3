package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.compare.Contender;
import dev.colonnade.benchmarks.compare.FootprintBenchmark;
import dev.colonnade.benchmarks.compare.SpawnBenchmark;
import dev.colonnade.benchmarks.compare.StartupBenchmark;
import dev.colonnade.benchmarks.compare.Workload;
import dev.colonnade.benchmarks.compare.WorkloadBenchmark;
import dev.colonnade.benchmarks.suite.Study.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The studies in which every contender takes part. */
final class PeerStudies {
    private static final int USUAL = 100_000;
    private static final int MILLION = 1_000_000;
    private static final double SPAWN_LIMIT = 0.2;

    private PeerStudies() {}

    static List<Study> all() {
        Case spawn = Case.of("", SpawnBenchmark.class, "spawn").with(Case.ENTITIES, USUAL);
        Case footprint = Case.of("", FootprintBenchmark.class, "fill").with(Case.ENTITIES, MILLION);
        Case startup = Case.of("", StartupBenchmark.class, "firstTick");
        Variant inBulk = new Variant(Contender.COLONNADE_VARIANT, "in bulk", SPAWN_LIMIT);
        Variant ahead = new Variant(Contender.COLONNADE_RESERVED, "reserved before the timing", SPAWN_LIMIT);
        Variant unreserved = new Variant(Contender.COLONNADE_PLAIN, "no reserve", 1 / 3.0);
        return List.of(
                timed("motion-1k", "Motion, 1,000", step(Workload.MOTION, 1000), Target.NONE),
                timed("motion-100k", "Motion", step(Workload.MOTION, USUAL), 0.1),
                timed("motion-1m", "Motion, 1,000,000", step(Workload.MOTION, MILLION), 0.1),
                timed(
                        "letters",
                        "Motion, 26 archetypes",
                        step(Workload.LETTERS, USUAL),
                        0.1,
                        new Variant(Contender.COLONNADE_VARIANT, "run-time tables", 0.1)),
                timed("spawn", "Spawn", spawn, SPAWN_LIMIT, inBulk, ahead, unreserved),
                timed("churn", "Despawn and spawn 10%", step(Workload.CHURN, USUAL), 1 / 3.0),
                timed("toggle-all", "Add and remove, all", step(Workload.TOGGLE_ALL, USUAL), 1),
                timed("toggle-tenth", "Add and remove, 10%", step(Workload.TOGGLE_TENTH, USUAL), 1),
                timed("by-id", "Get and set by id", step(Workload.BY_ID, USUAL), 1 / 1.5),
                timed("life", "Move, starve, reproduce", step(Workload.LIFE, USUAL), 0.2),
                againstPeers("footprint", "Memory, 1,000,000", Unit.BYTES_PER_ENTITY, footprint, 1 / 3.0, unreserved),
                againstPeers("startup", "JVM start to first tick", Unit.MILLIS, startup, 1));
    }

    static Case step(Workload workload, int entities) {
        return Case.of("", WorkloadBenchmark.class, "step")
                .with("workload", workload)
                .with(Case.ENTITIES, entities);
    }

    static Case by(Contender contender, Case task, String label) {
        return new Case(label, task.benchmark(), task.params()).with("contender", contender);
    }

    /** A further entry of Colonnade's, how it differs from the first, and its own target. */
    private record Variant(Contender contender, String difference, double limit) {}

    private static Study timed(String name, String title, Case task, double limit, Variant... variants) {
        return againstPeers(name, title, Unit.NANOS_PER_ENTITY, task, limit, variants);
    }

    private static Study againstPeers(
            String name, String title, Unit unit, Case task, double limit, Variant... variants) {
        List<Case> peers = entries(task, Contender::isPeer);
        List<Case> cases = new ArrayList<>(List.of(by(Contender.COLONNADE, task, Contender.COLONNADE.label())));
        List<Target> targets = new ArrayList<>(List.of(new Target(title, cases.get(0), peers, limit)));
        for (Variant variant : variants) {
            Case entry = by(variant.contender(), task, "Colonnade, " + variant.difference());
            cases.add(entry);
            targets.add(new Target(title + ", " + variant.difference(), entry, peers, variant.limit()));
        }
        cases.addAll(entries(task, Contender::isBaseline));
        cases.addAll(peers);
        return new Study(name, title, unit, cases, targets);
    }

    private static List<Case> entries(Case task, Predicate<Contender> wanted) {
        return Stream.of(Contender.values())
                .filter(wanted)
                .map(contender -> by(contender, task, contender.label()))
                .toList();
    }
}
