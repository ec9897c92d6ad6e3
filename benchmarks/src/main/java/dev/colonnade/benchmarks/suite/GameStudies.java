package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.games.events.EventsBenchmark;
import dev.colonnade.benchmarks.games.fat.FatBenchmark;
import dev.colonnade.benchmarks.games.fat.Order;
import dev.colonnade.benchmarks.games.index.IndexBenchmark;
import dev.colonnade.benchmarks.games.index.Movers;
import dev.colonnade.benchmarks.games.smallgame.SmallGameBenchmark;
import dev.colonnade.benchmarks.games.sorted.SortedBenchmark;
import dev.colonnade.benchmarks.games.tags.TagsBenchmark;
import dev.colonnade.benchmarks.games.tree.TreeBenchmark;
import java.util.List;

/** The studies of work that games have. */
final class GameStudies {
    private static final int USUAL = 100_000;
    private static final int TAGGED = 10_000;
    private static final double AS_FAST = 1.10;
    private static final String ARRAYS = "raw arrays";
    private static final String ARTEMIS = "artemis-odb";
    private static final String COLONNADE = "Colonnade";

    private GameStudies() {}

    static List<Study> all() {
        return List.of(
                fatSparse(),
                fatPlain(),
                tags("tags", "10,000", /* flips= */ true),
                tags("tags-still", "10,000, no flips", /* flips= */ false),
                single(
                        "index-all",
                        index("Index, every row changes cell", Movers.ALL, 10).withNoGarbage()),
                single("index-some", index("Index, one row in 64 changes cell", Movers.ONE_IN_64, Target.NONE)),
                single("index-none", index("Index, rows are written and no key changes", Movers.NONE, 1)),
                tree(),
                events(),
                smallGame("smallgame-40", "Small game, 40", 40, 1),
                smallGame("smallgame-500", "Small game, 500", 500, 1 / 3.0),
                smallGame("smallgame-2k", "Small game, 2,000", 2000, 1 / 3.0),
                sorted());
    }

    private static Study fatSparse() {
        String title = "Flip a sparse tag on 40 fields";
        Case fat = flips("`@Sparse`, 40 fields", FatBenchmark.Contender.SPARSE, Order.MIXED);
        Case thin = flips("`@Sparse`, 4 fields", FatBenchmark.Contender.SPARSE_THIN, Order.MIXED);
        Case artemis = flips(ARTEMIS, FatBenchmark.Contender.ARTEMIS, Order.MIXED);
        return Study.of("fat-sparse", title, new Target(title, fat, artemis, 1), new Target(title, fat, thin, AS_FAST));
    }

    private static Study fatPlain() {
        String title = "Flip a plain tag on 40 fields";
        Case mixed = flips("adds and removes mixed", FatBenchmark.Contender.PLAIN, Order.MIXED);
        Case grouped = flips("adds, then removes", FatBenchmark.Contender.PLAIN, Order.GROUPED);
        Case artemis = flips(ARTEMIS, FatBenchmark.Contender.ARTEMIS, Order.MIXED);
        return Study.of(
                "fat-plain",
                title,
                new Target(title + ", mixed", mixed, grouped, 2),
                new Target(title + ", mixed", mixed, artemis, Target.NONE));
    }

    private static Case flips(String label, FatBenchmark.Contender contender, Order order) {
        return step(label, FatBenchmark.class, contender, USUAL).with("order", order);
    }

    private static Study tags(String name, String detail, boolean flips) {
        Case bitSets = tagged("bit sets", TagsBenchmark.Contender.BIT_SETS, flips);
        Case artemis = tagged(ARTEMIS, TagsBenchmark.Contender.ARTEMIS, flips);
        Case plain = tagged("plain tags", TagsBenchmark.Contender.PLAIN, flips);
        Case sparse = tagged("`@Sparse` tags", TagsBenchmark.Contender.SPARSE, flips);
        return Study.of(
                name,
                "Ten tags, " + detail,
                new Target("Ten sparse tags, " + detail, sparse, bitSets, 1.5),
                new Target("Ten sparse tags, " + detail, sparse, artemis, Target.NONE),
                new Target("Ten plain tags, " + detail, plain, bitSets, Target.NONE));
    }

    private static Case tagged(String label, TagsBenchmark.Contender contender, boolean flips) {
        return step(label, TagsBenchmark.class, contender, TAGGED).with("flips", flips);
    }

    private static Target index(String title, Movers movers, double limit) {
        Case sort = step("a counting sort", IndexBenchmark.class, IndexBenchmark.Contender.ARRAYS, USUAL);
        Case colonnade = step(COLONNADE, IndexBenchmark.class, IndexBenchmark.Contender.COLONNADE, USUAL);
        return new Target(title, colonnade.with("movers", movers), sort.with("movers", movers), limit);
    }

    private static Study tree() {
        Case arrays = step(ARRAYS, TreeBenchmark.class, TreeBenchmark.Contender.ARRAYS, USUAL);
        Case artemis = step(ARTEMIS, TreeBenchmark.class, TreeBenchmark.Contender.ARTEMIS, USUAL);
        Case optional = step("optional `@Parent`", TreeBenchmark.class, TreeBenchmark.Contender.OPTIONAL_PARENT, USUAL);
        Case required = step("required `@Parent`", TreeBenchmark.class, TreeBenchmark.Contender.REQUIRED_PARENT, USUAL);
        return Study.of(
                "tree",
                "Transforms down a hierarchy",
                new Target("Transforms, optional parent", optional, arrays, 1.5).withNoGarbage(),
                new Target("Transforms, required parent", required, arrays, 1.5).withNoGarbage(),
                new Target("Transforms, required parent", required, artemis, Target.NONE));
    }

    private static Study events() {
        Case arrays = step(ARRAYS, EventsBenchmark.class, EventsBenchmark.Contender.ARRAYS, USUAL);
        Case colonnade = step(COLONNADE, EventsBenchmark.class, EventsBenchmark.Contender.COLONNADE, USUAL);
        return single("events", new Target("Emit and apply hits", colonnade, arrays, 5).withNoGarbage());
    }

    private static Study smallGame(String name, String title, int entities, double limit) {
        Case artemis = step(ARTEMIS, SmallGameBenchmark.class, SmallGameBenchmark.Contender.ARTEMIS, entities);
        Case colonnade = step(COLONNADE, SmallGameBenchmark.class, SmallGameBenchmark.Contender.COLONNADE, entities);
        Case byValue = step("by value", SmallGameBenchmark.class, SmallGameBenchmark.Contender.BY_VALUE, entities);
        return Study.of(
                name,
                title,
                new Target(title, colonnade, artemis, limit),
                new Target(title + ", by value", byValue, artemis, Target.NONE));
    }

    private static Study sorted() {
        Case arrays = step(ARRAYS, SortedBenchmark.class, SortedBenchmark.Contender.ARRAYS, USUAL);
        Case artemis = step(ARTEMIS, SortedBenchmark.class, SortedBenchmark.Contender.ARTEMIS, USUAL);
        Case cursor = step("a sorted cursor", SortedBenchmark.class, SortedBenchmark.Contender.CURSOR, USUAL);
        Case records = step("sorted records", SortedBenchmark.class, SortedBenchmark.Contender.RECORDS, USUAL);
        return Study.of(
                "sorted",
                "Nearly sorted sprites",
                new Target("Sprites by a sorted cursor", cursor, arrays, 1),
                new Target("Sprites by a sorted cursor", cursor, artemis, Target.NONE),
                new Target("Sprites as sorted records", records, arrays, Target.NONE));
    }

    private static Study single(String name, Target target) {
        return Study.of(name, target.title(), target);
    }

    private static Case step(String label, Class<? extends GameBenchmark> type, Enum<?> contender, int entities) {
        return Case.of(label, type, "step").with("contender", contender).with(Case.ENTITIES, entities);
    }
}
