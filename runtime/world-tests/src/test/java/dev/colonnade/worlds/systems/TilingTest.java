package dev.colonnade.worlds.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Rng;
import dev.colonnade.Rows;
import dev.colonnade.Spawner;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.List;
import org.junit.jupiter.api.Test;

class TilingTest {
    private static final int ROWS = 40_000;

    @Tracked
    @Component
    record Ore(int grade) {}

    @Component
    record Ingot(long weight, Entity next) {}

    @Component
    record Slag() {}

    @Archetype
    record Lump(Ore ore, Ingot ingot) {}

    @Resource
    record Yield(float sum) {}

    @Event
    record Spark(int grade) {}

    @SuppressWarnings("COL801") // The order of calls shows only through a side effect.
    static final class Forge {
        static int crushed;
        static int crushedBeforeFirstMelt;

        @System
        static Ore crush(Ore ore, Rng rng) {
            crushed++;
            if (ore.grade() < 0) {
                throw new IllegalStateException("dud");
            }
            return new Ore(ore.grade() + rng.nextInt(100));
        }

        @System
        @Changed(Ore.class)
        static void melt(Ore ore, IngotMut ingot) {
            crushedBeforeFirstMelt = Math.min(crushedBeforeFirstMelt, crushed);
            if (ingot.weight() < 0) {
                throw new IllegalStateException("cracked");
            }
            ingot.weight(ingot.weight() * 31 % 1_000_003 + ore.grade());
        }

        @System
        static void stamp(@Writes IngotColumns ingot, Rows rows) {
            ingot.weight()[rows.from()] += rows.to();
        }

        @System
        static void weigh(Ingot ingot, YieldMut total) {
            total.sum(total.sum() + (float) ingot.weight());
        }

        @System
        static void sort(
                Entity self,
                Ore ore,
                Changes<Slag> slag,
                Despawner despawner,
                Spawner<Lump> lumps,
                Emitter<Spark> sparks) {
            if (ore.grade() % 7 == 0) {
                slag.add(self, new Slag());
            }
            if (ore.grade() % 101 == 0) {
                despawner.despawn(self);
                lumps.spawn(new Lump(ore, new Ingot(1, Entity.NONE)));
                sparks.emit(new Spark(ore.grade()));
            }
        }

        // Each of these sees beyond its row what an earlier one writes, so tiling it with that one would change the
        // result.
        @System
        static void share(IngotMut ingot, Ore ore, Yield total) {
            ingot.weight(ingot.weight() + (long) total.sum() % 13);
        }

        @System
        static void compare(OreMut ore, Ingot ingot, Lookup<Ingot> ingots) {
            ore.grade(
                    ore.grade() + (int) (ingots.find(ingot.next()).orElse(ingot).weight() % 5));
        }

        @System
        static void tally(Spark spark, YieldMut total) {
            total.sum(total.sum() / 2 + (float) spark.grade());
        }
    }

    @World(systems = Forge.class, archetypes = Lump.class)
    interface Foundry {}

    private static FoundryWorld foundry(boolean tiled) {
        FoundryWorld world = FoundryWorld.builder().seed(3).set(new Yield(0)).build();
        if (tiled) {
            Tuning.alwaysTile(world);
        }
        world.spawnLump(ROWS, i -> new Lump(new Ore(i), new Ingot(i, Entity.of(ROWS - i))));
        Forge.crushed = 0;
        Forge.crushedBeforeFirstMelt = Integer.MAX_VALUE;
        return world;
    }

    @Test
    void systemsTakeTurnsOnlyInALargeWorld() {
        for (boolean tiled : new boolean[] {true, false}) {
            try (FoundryWorld world = foundry(tiled)) {
                world.tick(1);
                assertThat(Forge.crushedBeforeFirstMelt).isEqualTo(tiled ? 16_384 : ROWS);
            }
        }
    }

    @Test
    void theResultIsTheSameAlsoWithEachSystemOff() {
        try (FoundryWorld tiled = foundry(true);
                FoundryWorld plain = foundry(false)) {
            for (FoundrySystem off : FoundrySystem.values()) {
                for (FoundryWorld world : List.of(tiled, plain)) {
                    world.tick(1);
                    world.systems().disable(off);
                    world.tick(1);
                    world.systems().enable(off);
                }
                assertThat(tiled.checksum()).as("with %s off", off).isEqualTo(plain.checksum());
            }
        }
    }

    @Test
    void ofTwoFailuresTheEarlierSystemsIsReportedAsWithoutTiles() {
        for (boolean tiled : new boolean[] {true, false}) {
            try (FoundryWorld world = foundry(tiled)) {
                Entity dud = world.lumpTable().entity(39_000);
                world.oreById().grade(dud, -1);
                world.ingotById().weight(world.lumpTable().entity(5), -1);

                SystemException failure = catchThrowableOfType(SystemException.class, () -> world.tick(1));

                assertThat(failure.system()).isEqualTo("Forge.crush");
                assertThat(failure.entity()).isEqualTo(dud);
                assertThat(failure.getCause()).hasMessage("dud");
            }
        }
    }

    @Test
    void aFailureNamesItsSystemAndLeavesTheWorldUsable() {
        try (FoundryWorld world = foundry(true)) {
            Entity cracked = world.lumpTable().entity(30_000);
            world.ingotById().weight(cracked, -1);
            SystemException failure = catchThrowableOfType(SystemException.class, () -> world.tick(1));
            assertThat(failure.system()).isEqualTo("Forge.melt");
            assertThat(failure.entity()).isEqualTo(cracked);
            assertThat(world.entities(Slag.class)).isEmpty();
            world.despawn(cracked);
            world.tick(1);
            assertThat(world.entities(Slag.class)).isNotEmpty();
        }
    }
}
