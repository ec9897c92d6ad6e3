package dev.colonnade.worlds.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.internal.Tuning;
import dev.colonnade.worlds.memory.Game.Ball;
import dev.colonnade.worlds.memory.Game.Drawable;
import dev.colonnade.worlds.memory.Game.Position;
import dev.colonnade.worlds.memory.Game.Solid;
import dev.colonnade.worlds.memory.Game.Totals;
import dev.colonnade.worlds.memory.Game.Wall;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    @Test
    void theCounterSeesAQueryThatBuildsRecords() {
        GameWorld world = world(1, 1000);

        assertThat(Allocation.once(() -> world.query(Drawable.class)
                        .sorted(Comparator.comparingInt(row -> row.layer().depth()))))
                .isGreaterThan(16_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"byValue", "inPlace", "byColumns", "reduce", "churn hear", "nested"})
    void aWarmTickAllocatesNothing(String systems) {
        GameWorld world = world(1, 1000, systems.split(" ", -1));
        world.entity(world.entities().get(0)).add(new Solid());
        world.spawnComet(1000, i -> new Game.Comet(new Game.Trail(new Game.Span(0, 1), Entity.NONE)));

        Allocation.assertNone(() -> world.tick(1));
    }

    /** Where the JIT does not inline a larger system, its loop makes one Ref or Mut for each table. */
    @ParameterizedTest
    @ValueSource(strings = {"optional", "collide"})
    void aLargerSystemAllocatesNothingPerEntity(String system) {
        GameWorld world = world(1, 1000, system);

        Allocation.assertAtMost(256, () -> world.tick(1));
    }

    @Test
    void aRendererWalksAHundredThousandSortedRowsWithoutGarbage() {
        GameWorld world = world(1, 100_000, "render");

        Allocation.assertNone(() -> world.tick(1));

        assertThat(world.getTotals().sum()).isPositive();
    }

    @Test
    void accessByIdNeverAllocatesEvenBeforeItIsCompiled() {
        GameWorld world = world(1, 10);
        long id = world.entities().get(0).id();
        PositionMut.ById positions = world.positionById();
        Runnable step = () -> positions.x(id, positions.has(id) ? positions.x(id) + 1 : 0);
        Allocation.once(step);

        assertThat(Allocation.once(step)).isZero();
        assertThat(positions.x(id)).isEqualTo(2);
    }

    @Test
    void despawnsAndSpawnsQueueWithoutAnObjectEach() {
        GameWorld world = world(1, 1000);
        Ball ball = Game.ball(0);
        IntFunction<Ball> factory = i -> ball;

        Allocation.assertNone(() -> {
            world.clear();
            world.update();
            world.spawnBall(1000, factory);
        });
    }

    @Test
    void reservesOfSeveralArchetypesAddUp() {
        GameWorld world = world(1, 1);
        Ball ball = Game.ball(0);
        Wall wall = new Wall(new Position(0, 0), new Solid());
        world.reserve(Ball.class, 10_000);
        world.reserve(Wall.class, 10_000);
        Runnable spawns = () -> {
            world.spawnBall(10_000, i -> ball);
            world.spawnWall(10_000, i -> wall);
        };

        // The ids of one archetype alone would take 80,000 bytes. Linking the lambdas takes less.
        assertThat(Allocation.once(spawns)).isLessThan(80_000);
    }

    @Test
    void aSteadyParallelTickAllocatesNothingPerEntity() {
        try (GameWorld world = world(2, 100_000, "byValue", "inPlace", "byColumns", "reduce")) {
            Tuning.alwaysParallel(world);

            // The budget is for reading the counters of other threads, which allocates.
            Allocation.assertAtMostOnAllThreads(1000, () -> world.tick(1));
        }
    }

    private static GameWorld world(int threads, int balls, String... systems) {
        GameWorld world =
                GameWorld.builder().threads(threads).set(new Totals(0)).build();
        Stream.of(GameSystem.values()).forEach(world.systems()::disable);
        Stream.of(systems).forEach(world.systems()::enable);
        world.spawnBall(balls, Game::ball);
        world.spawnWall(4, i -> new Wall(new Position(100f * (float) i, 0), new Solid()));
        return world;
    }
}
