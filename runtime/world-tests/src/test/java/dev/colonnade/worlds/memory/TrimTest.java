package dev.colonnade.worlds.memory;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static dev.colonnade.worlds.Refusals.assertRefusedInSystem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.Lookup;
import dev.colonnade.Pending;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphStats;

/** After a crowd has died, {@code trimToSize} leaves only what is kept for each id. */
@Tag("slow")
class TrimTest {
    private static final int CROWD = 20_000;
    private static final int SURVIVORS = 10;
    private static final int BYTES_PER_ID = 8;

    @Component
    @Tracked
    record Load(
            @Indexed int weight,
            @Indexed String label,
            @Transient int handle) {}

    @Component
    record Tired(long since) {}

    @Component
    @Sparse
    record Lost(long since) {}

    @Archetype
    record Ant(Load load) {}

    @Event
    record Step(long length) {}

    @View
    record Stray(Entity entity, Load load, Lost lost) {}

    /** Each system makes the world keep a buffer that grows with the crowd. */
    static final class Rules {
        @System
        @Changed(Load.class)
        static void tire(Entity self, Load load, Commands commands, Emitter<Step> steps) {
            commands.add(self, load.weight() % 2 == 0 ? new Tired(0) : new Lost(0));
            commands.add(self, new Tired(1));
            steps.emit(new Step(1));
        }

        @System
        static void foresee(Entity self, Pending<Tired> tired) {
            tired.has(self);
        }

        @System
        static void hear(Step step) {}

        @System
        static Tired compare(Entity self, Tired own, Lookup<Tired> others) {
            return others.get(self);
        }

        @System
        @SortsRows
        static long byWeight(Load load) {
            return load.weight();
        }

        @System
        static void search(StrayQuery strays) {
            strays.cursor().sortByInt(stray -> -stray.load().weight()).next();
            strays.tableCount();
        }

        @System
        static void weigh(@Writes TiredColumns tired, LoadColumns loads) {}

        @System
        @Changed(Load.class)
        static void follow(Load load, @Parent Optional<Load> leader) {}

        @System
        @OnRemove(Load.class)
        static void drop(Load load, Hierarchy links) {}
    }

    static final class Outside {
        @System
        @OnMatch
        void show(LoadMut load) {
            load.handle(1);
        }

        @System
        @OnUnmatch
        void hide(Load load) {}

        @System
        void paint(LoadMut load) {
            load.handle(2);
        }
    }

    @World(
            systems = {Rules.class, Outside.class},
            archetypes = Ant.class,
            views = Stray.class)
    interface Hill {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyTheIdsStay(boolean checked) {
        assertThat(keptPerId(checked, world -> {})).isBetween(0.0, BYTES_PER_ID + 1.0);
    }

    @Test
    void alsoAfterRollbacksAndQueries() {
        Consumer<HillWorld> use = world -> {
            world.restore(world.snapshot());
            world.strayQuery().cursor().sortByLong(StrayCursor::id).next();
            world.strayQuery().tableCount();
            world.checksum();
        };

        assertThat(keptPerId(false, use)).isBetween(0.0, BYTES_PER_ID + 1.0);
    }

    @Test
    void linksThatAreGoneCostNothing() {
        assertThat(keptPerId(false, TrimTest::link)).isBetween(0.0, BYTES_PER_ID + 1.0);
    }

    @Test
    void norDoTheLinksFromBeforeARestore() {
        Consumer<HillWorld> use = world -> {
            link(world);
            world.restore(world.snapshot());
        };

        assertThat(keptPerId(false, use)).isBetween(0.0, BYTES_PER_ID + 1.0);
    }

    @Test
    void norDoesATreeThatWasCopied() {
        Consumer<HillWorld> use = world -> {
            link(world);
            Entity copy = world.commands().copy(byId(world).get(0));
            world.update();
            world.despawn(copy);
            world.update();
        };

        // The copy took as many ids again.
        assertThat(keptPerId(false, use)).isBetween(0.0, 2 * BYTES_PER_ID + 1.0);
    }

    @Test
    void itGivesUpReservedRoom() {
        try (HillWorld world = HillWorld.builder(new Outside()).build()) {
            world.reserve(Ant.class, CROWD);
            world.spawn(ant(1));

            world.trimToSize();

            assertThat(world.antTable().load().weight()).containsExactly(1);
        }
    }

    @Test
    void itChangesNoResultAndKeepsWhatIsQueued() {
        try (HillWorld trimmed = HillWorld.builder(new Outside()).build();
                HillWorld plain = HillWorld.builder(new Outside()).build()) {
            for (int round = 0; round < 3; round++) {
                for (HillWorld world : List.of(trimmed, plain)) {
                    world.spawnAnt(100, TrimTest::ant);
                    world.tick(1);
                    byId(world).subList(20, 90).forEach(world::despawn);
                    world.send(new Step(5));
                }
                trimmed.trimToSize();
                assertThat(trimmed.checksum()).isEqualTo(plain.checksum());
                assertThat(trimmed.loadIndex().byWeight(3))
                        .isEqualTo(plain.loadIndex().byWeight(3));
            }
        }
    }

    @Test
    void aSortedWalkOutlivesATrimThatMovesNothing() {
        try (HillWorld world = HillWorld.builder(new Outside()).build()) {
            world.spawnAnt(6, TrimTest::ant);
            world.tick(1);
            world.trimToSize();
            StrayCursor cursor =
                    world.strayQuery().cursor().sortByInt(stray -> -stray.load().weight());
            cursor.next();

            world.trimToSize();

            assertThat(cursor.next()).isTrue();
            assertThat(cursor.load().weight()).isEqualTo(3);
        }
    }

    @Test
    void itIsRefusedInsideALoopOrAPhase() {
        try (HillWorld world = HillWorld.builder(new Outside()).build()) {
            world.commands().draft(ant(1)).with(new Lost(0)).spawn();
            world.systems().register("tidy", (self, dt) -> self.trimToSize());

            assertRefused(() -> world.strayQuery().forEach(stray -> world.trimToSize()), "trimToSize");
            assertRefused(
                    () -> world.spawnAnt(2, i -> {
                        world.trimToSize();
                        return ant(i);
                    }),
                    "trimToSize");
            assertRefusedInSystem(() -> world.tick(1), "trimToSize");
        }
    }

    /** Compares with a world that was used alike by a crowd of a hundred, so that fixed costs cancel out. */
    private static double keptPerId(boolean checked, Consumer<HillWorld> use) {
        return (double) (sizeAfter(CROWD, checked, use) - sizeAfter(100, checked, use)) / CROWD;
    }

    private static long sizeAfter(int crowd, boolean checked, Consumer<HillWorld> use) {
        HillWorld world = HillWorld.builder(new Outside()).checked(checked).build();
        Tuning.alwaysParallel(world);
        world.spawnAnt(crowd, TrimTest::ant);
        world.tick(1);
        use.accept(world);
        world.tick(1);
        byId(world).subList(SURVIVORS, crowd).forEach(world::despawn);
        world.update();
        world.checksum();

        world.trimToSize();

        long size = GraphStats.parseInstance(world).totalSize();
        assertThat(world.size()).isEqualTo(SURVIVORS);
        world.close();
        return size;
    }

    private static void link(HillWorld world) {
        List<Entity> ants = byId(world);
        IntStream.range(1, ants.size()).forEach(i -> world.hierarchy().attach(ants.get(i), ants.get(i / 2)));
    }

    private static List<Entity> byId(HillWorld world) {
        return world.entities().stream()
                .sorted(Comparator.comparingLong(Entity::id))
                .toList();
    }

    private static Ant ant(int number) {
        return new Ant(new Load(number, "seed " + number, 0));
    }
}
