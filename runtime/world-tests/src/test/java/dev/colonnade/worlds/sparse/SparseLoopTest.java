package dev.colonnade.worlds.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Changes;
import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Rows;
import dev.colonnade.annotation.AnyOf;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import dev.colonnade.worlds.sparse.Forest.Burning;
import dev.colonnade.worlds.sparse.Forest.Leaves;
import dev.colonnade.worlds.sparse.Forest.Nest;
import dev.colonnade.worlds.sparse.Forest.Place;
import dev.colonnade.worlds.sparse.Forest.Rock;
import dev.colonnade.worlds.sparse.Forest.Tree;
import dev.colonnade.worlds.sparse.Forest.Wet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Systems that take or filter on a sparse component. */
class SparseLoopTest {
    private static final int TREES = 300;
    private static final IntPredicate BURNS = x -> x % 7 == 0 || (x >= 120 && x < 200);
    private static final IntPredicate WET = x -> x % 5 == 0;

    static final class Ranger {
        final Map<String, List<Object>> seen = new HashMap<>();

        @System
        void takes(Burning burning) {
            note("takes", burning.seconds());
        }

        @System
        @With(Burning.class)
        @Without(Wet.class)
        void filters(Place place) {
            note("filters", place.x());
        }

        @System
        @AnyOf({Burning.class, Wet.class})
        void either(Place place) {
            note("either", place.x());
        }

        @System
        @AnyOf({Leaves.class, Burning.class})
        void fuel(Entity self) {
            note("fuel", self);
        }

        @System
        void optional(Place place, Optional<Burning> burning, Optional<Wet> wet) {
            note("optional", List.of(place.x(), burning, wet));
        }

        @System
        @With(Burning.class)
        @Without(Wet.class)
        void columns(PlaceColumns places, Rows rows) {
            IntStream.range(rows.from(), rows.to()).forEach(row -> note("columns", places.x()[row]));
        }

        @System
        @Changed(Burning.class)
        @Without(Wet.class)
        void changed(Place place) {
            note("changed", place.x());
        }

        @System
        @Changed(Burning.class)
        @Without(Wet.class)
        void changedColumns(PlaceColumns places, Rows rows) {
            IntStream.range(rows.from(), rows.to()).forEach(row -> note("changedColumns", places.x()[row]));
        }

        @System
        @Without(Wet.class)
        void below(Place place, @Parent Burning above) {
            note("below", List.of(place.x(), above.seconds()));
        }

        private void note(String system, Object what) {
            seen.computeIfAbsent(system, unused -> new ArrayList<>()).add(what);
        }
    }

    static final class Fire {
        @System
        static Burning burn(Burning burning, Place place) {
            return new Burning(burning.seconds() - 1);
        }

        @System
        static void soak(Leaves leaves, Optional<BurningMut> burning, Optional<Wet> wet) {
            if (wet.isPresent()) {
                burning.ifPresent(fire -> fire.seconds(0));
            }
        }

        @System
        @With(Burning.class)
        static void scorch(@Writes LeavesColumns leaves, Rows rows) {
            for (int row = rows.from(); row < rows.to(); row++) {
                leaves.count()[row]--;
            }
        }

        @System
        static void die(Entity self, BurningRef burning, Changes<Burning> fires) {
            if (burning.seconds() <= 0) {
                fires.remove(self);
            }
        }
    }

    static final class Spread {
        /** It reads the values from before it began, so the order of rows plays no part. */
        @System
        static Burning copy(Burning own, Nest nest, Lookup<Burning> others) {
            return others.find(nest.feeds()).orElse(own);
        }
    }

    @World(
            systems = Ranger.class,
            archetypes = {Tree.class, Rock.class})
    interface Watch {}

    @World(
            systems = {Fire.class, Spread.class},
            archetypes = Tree.class)
    interface Summer {}

    private final Ranger ranger = new Ranger();
    private final WatchWorld world = WatchWorld.builder(ranger).build();
    private final List<Entity> trees = Forest.plant(world, TREES);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void beforeAnyRowHoldsItOnlyOptionalsAndExclusionsMatch() {
        assertThat(tick()).containsOnlyKeys("optional", "fuel");
    }

    @Test
    void systemsVisitTheMatchingRowsInOrder() {
        setFire(world, trees);

        assertThat(tick())
                .containsEntry("takes", places(BURNS))
                .containsEntry("filters", places(BURNS.and(WET.negate())))
                .containsEntry("columns", places(BURNS.and(WET.negate())))
                .containsEntry("either", places(BURNS.or(WET)));
    }

    @Test
    void anAlternativeMayBeSparseBesideOneThatIsNot() {
        world.spawn(new Rock(new Place(0)));
        Entity coal = world.commands()
                .draft(new Rock(new Place(1)))
                .with(new Burning(1))
                .spawn();

        assertThat(tick().get("fuel")).hasSize(TREES + 1).endsWith(coal);
    }

    @Test
    void anOptionalIsThereRowByRow() {
        setFire(world, trees);

        assertThat(tick().get("optional"))
                .isEqualTo(IntStream.range(0, TREES)
                        .mapToObj(x -> List.of(
                                x,
                                Optional.of(new Burning(x)).filter(unused -> BURNS.test(x)),
                                Optional.of(new Wet()).filter(unused -> WET.test(x))))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"changed", "changedColumns"})
    void aChangeIsSeenOnceAndWaitsUntilItsRowMatches(String system) {
        setFire(world, trees);
        assertThat(tick()).containsEntry(system, places(BURNS.and(WET.negate())));
        assertThat(tick()).doesNotContainKey(system);

        world.burningById().seconds(trees.get(7), 1);
        world.entity(trees.get(14)).removeBurning().add(new Burning(1));
        world.entity(trees.get(21)).set(new Burning(1)).removeBurning();
        world.entity(trees.get(35)).removeWet();

        assertThat(tick()).containsEntry(system, List.of(7, 14, 35));
    }

    @Test
    void aChildFollowsItsOwnTagAndItsParentsValue() {
        IntStream.range(0, 4).forEach(x -> world.hierarchy().attach(trees.get(10 + x), trees.get(x)));
        Forest.give(world, trees, x -> x == 1 || x == 3, Burning::new);
        assertThat(tick().get("below")).containsExactly(List.of(11, 1), List.of(13, 3));

        world.entity(trees.get(0)).add(new Burning(9));
        world.entity(trees.get(1)).removeBurning();
        assertThat(tick().get("below")).containsExactly(List.of(10, 9), List.of(13, 3));

        world.entity(trees.get(13)).add(new Wet());
        assertThat(tick().get("below")).containsExactly(List.of(10, 9));
    }

    @ParameterizedTest
    @CsvSource({"1, plain", "1, checked", "1, tiled", "1, fused", "3, split"})
    void writesReachOnlyTheRowsThatHoldIt(int threads, String way) {
        int count = 20_000;
        try (SummerWorld summer = SummerWorld.builder()
                .threads(threads)
                .checked(way.equals("checked"))
                .build()) {
            switch (way) {
                case "tiled" -> Tuning.alwaysTile(summer);
                case "fused" -> Tuning.alwaysFuse(summer);
                default -> Tuning.alwaysParallel(summer);
            }
            summer.spawnTree(count, Forest::tree);
            List<Entity> all = summer.entities();
            setFire(summer, all);

            summer.tick(1);

            assertThat(Forest.places(count, x -> summer.leavesById().count(all.get(x)) == -1))
                    .isEqualTo(Forest.places(count, BURNS));
            assertThat(summer.entities(Burning.class))
                    .map(tree -> summer.burningById().seconds(tree) + 1)
                    .isEqualTo(Forest.places(count, BURNS.and(WET.negate())));
        }
    }

    @Test
    void aLookupOfAWrittenComponentShowsTheValuesFromBefore() {
        try (SummerWorld summer = SummerWorld.builder().build()) {
            List<Entity> ring = Forest.plant(summer, 4);
            Forest.give(summer, ring, x -> x < 3, x -> new Burning(11 + x));
            Forest.give(summer, ring, x -> true, x -> new Nest(ring.get((x + 3) % 4)));

            summer.tick(1);

            assertThat(summer.entities(Burning.class))
                    .map(tree -> summer.burningById().seconds(tree))
                    .containsExactly(10, 10, 11);
        }
    }

    private static void setFire(EcsWorld world, List<Entity> trees) {
        Forest.give(world, trees, BURNS, Burning::new);
        Forest.give(world, trees, WET, x -> new Wet());
    }

    private static List<Object> places(IntPredicate where) {
        return List.copyOf(Forest.places(TREES, where));
    }

    private Map<String, List<Object>> tick() {
        ranger.seen.clear();
        world.tick(1);
        return ranger.seen;
    }
}
