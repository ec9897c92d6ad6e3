package dev.colonnade.worlds.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FusionTest {
    private static final int ROWS = 600;

    record Point(float x, float y) {}

    @Tracked
    @Component
    record Dough(Point at, String name, Entity baker) {}

    /** The systems whose bits are set throw on this row. */
    @Component
    record Flaws(int bits) {}

    @Component
    record Crust(int depth) {}

    @Component
    record Raw() {}

    @Archetype
    record Bun(Dough dough, Flaws flaws) {}

    @Archetype
    record Loaf(Dough dough, Flaws flaws, Crust crust) {}

    @Resource
    record Oven(float heat, int changes) {
        Oven {
            if (heat < 0) {
                throw new IllegalArgumentException("cold");
            }
        }
    }

    @Archetype
    record Bagel(Dough dough, Flaws flaws, Crust crust, Seeds seeds) {}

    @Component
    record Seeds() {}

    @SuppressWarnings("COL801") // The order of calls shows only through a side effect.
    static final class Baking {
        static int last;
        static int turns;

        private static void enter(int system, Flaws flaws) {
            turns += system == last ? 0 : 1;
            last = system;
            if ((flaws.bits() >> system & 1) != 0) {
                throw new IllegalStateException("flaw " + system);
            }
        }

        @System
        static Dough knead(Dough dough, Flaws flaws, Entity self, Time time) {
            enter(0, flaws);
            return new Dough(new Point(dough.at().y() + time.dt(), dough.at().x()), dough.name(), self);
        }

        @System
        static Crust brown(Crust crust, Dough dough, Flaws flaws, Oven oven) {
            enter(1, flaws);
            return new Crust(crust.depth() * 31 + (int) (dough.at().x() * oven.heat()));
        }

        @System
        @Without(Raw.class)
        static Dough shrink(Dough dough, Crust crust, Flaws flaws, Oven oven) {
            enter(2, flaws);
            Point at = new Point(dough.at().x() / oven.heat(), dough.at().y() + (float) (crust.depth() % 7));
            return new Dough(at, crust.depth() % 2 == 0 ? null : "odd", dough.baker());
        }

        @System
        @Changed(Dough.class)
        static void count(OvenMut oven) {
            oven.changes(oven.changes() + 1);
        }
    }

    static final class Fuel {
        /** It bypasses the constructor, so the next to read the record fails. */
        @System
        static void runOut(OvenMut oven, Time time) {
            oven.heat(time.dt() == 0 ? -1 : 2);
        }
    }

    @World(
            systems = {Fuel.class, Baking.class},
            archetypes = {Bun.class, Loaf.class, Bagel.class})
    interface Bakery {}

    /** How a world chooses its loops. */
    enum Way {
        FUSED,
        FUSED_IN_TILES,
        RACED,
        RACED_IN_TILES
    }

    private static BakeryWorld bakery(Way way) {
        BakeryWorld world = filled();
        if (way == Way.FUSED || way == Way.FUSED_IN_TILES) {
            Tuning.alwaysFuse(world);
        }
        if (way == Way.FUSED_IN_TILES || way == Way.RACED_IN_TILES) {
            Tuning.alwaysTile(world);
        }
        return world;
    }

    /** Timed systems run one by one. */
    private static BakeryWorld apart() {
        BakeryWorld world = filled();
        world.systems().measure(true);
        return world;
    }

    private static BakeryWorld filled() {
        BakeryWorld world = BakeryWorld.builder().set(new Oven(2, 0)).build();
        world.spawnBun(ROWS, i -> new Bun(dough(i), new Flaws(0)));
        world.spawnLoaf(2 * ROWS, i -> new Loaf(dough(i), new Flaws(0), new Crust(i)));
        world.spawnBagel(ROWS, i -> new Bagel(dough(i), new Flaws(0), new Crust(i), new Seeds()));
        for (int row = 0; row < ROWS; row++) {
            world.entity(world.loafTable().entity(row)).add(new Raw());
        }
        world.update();
        return world;
    }

    private static Dough dough(int i) {
        return new Dough(new Point((float) i, 1), "rye", Entity.NONE);
    }

    private static int turnsInATick(BakeryWorld world) {
        Baking.turns = 0;
        world.tick(1);
        return Baking.turns;
    }

    @Test
    void systemsTakeTurnsOnEachRowUnlessOneIsOffOrTimed() {
        BakeryWorld world = bakery(Way.FUSED);
        assertThat(turnsInATick(world)).isGreaterThan(ROWS);
        assertThat(turnsInATick(bakery(Way.FUSED_IN_TILES))).isGreaterThan(ROWS);

        world.systems().measure(true);
        assertThat(turnsInATick(world)).isLessThan(4);
        assertThat(world.systems().get("brown").lastRows()).isEqualTo(3 * ROWS);

        world.systems().measure(false);
        world.systems().disable("brown");
        assertThat(turnsInATick(world)).isLessThan(4);
    }

    @Test
    void aWorldTriesTheFusedLoopOnceItsPhaseHasRunAWhile() {
        BakeryWorld world = bakery(Way.RACED);
        for (int tick = 0; tick < 16; tick++) {
            assertThat(turnsInATick(world)).isLessThan(4);
        }
        assertThat(turnsInATick(world)).isGreaterThan(ROWS / 2);
    }

    @ParameterizedTest
    @EnumSource
    void theResultIsTheSameAlsoWithEachSystemOffAndWithNewTables(Way way) {
        BakeryWorld world = bakery(way);
        BakeryWorld expected = apart();
        for (int tick = 0; tick < 80; tick++) {
            BakerySystem switched = List.of(BakerySystem.values()).get(tick / 4 % 5);
            for (BakeryWorld each : List.of(world, expected)) {
                if (tick % 4 == 0) {
                    each.systems().disable(switched);
                } else {
                    each.systems().enable(switched);
                }
                if (tick == 50) {
                    each.entity(each.bunTable().entity(0)).add(new Raw());
                }
                each.tick(0.5f);
            }
            assertThat(world.checksum()).as("tick %d", tick).isEqualTo(expected.checksum());
        }
    }

    @ParameterizedTest
    @EnumSource
    void theFailureIsTheOneThatSeparateLoopsMeetFirst(Way way) {
        BakeryWorld world = bakery(way);
        BakeryWorld expected = apart();
        List<Entity> entities = world.entities(Crust.class);
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            // One row of the table that all three match, so that something throws.
            List<Entity> flawed = List.of(
                    world.loafTable().entity(random.nextInt(ROWS)),
                    entities.get(random.nextInt(entities.size())),
                    entities.get(random.nextInt(entities.size())));
            long seed = random.nextLong();

            assertThat(failure(world, flawed, seed)).isEqualTo(failure(expected, flawed, seed));
            // A race moves on only in ticks that finish.
            if (random.nextBoolean()) {
                world.tick(1);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aResourceThatCannotBeBuiltFailsTheFirstSystemThatTakesIt(Way way) {
        BakeryWorld world = bakery(way);
        Entity last = world.bagelTable().entity(ROWS - 1);
        for (int round = 0; round < 40; round++) {
            world.tick(1);
            assertThatThrownBy(() -> world.tick(0))
                    .hasMessage("System Baking.brown failed: java.lang.IllegalArgumentException: cold");

            world.flawsById().bits(last, 1);
            assertThatThrownBy(() -> world.tick(0)).hasMessageContaining("Baking.knead failed on " + last);
            world.flawsById().bits(last, 0);
        }
    }

    @Test
    void aCheckedWorldRunsItsSystemsOneByOne() {
        BakeryWorld world =
                BakeryWorld.builder().checked(true).set(new Oven(2, 0)).build();
        Tuning.alwaysFuse(world);
        Tuning.alwaysTile(world);
        world.spawnLoaf(40_000, i -> new Loaf(dough(i), new Flaws(0), new Crust(i)));

        assertThat(turnsInATick(world)).isLessThan(4);
    }

    private static String failure(BakeryWorld world, List<Entity> flawed, long seed) {
        Random random = new Random(seed);
        flawed.forEach(entity -> world.flawsById().bits(entity, 1 << random.nextInt(3)));
        SystemException failure = catchThrowableOfType(SystemException.class, () -> world.tick(1));
        flawed.forEach(entity -> world.flawsById().bits(entity, 0));
        return failure.getMessage();
    }
}
