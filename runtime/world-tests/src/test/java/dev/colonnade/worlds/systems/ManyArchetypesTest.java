package dev.colonnade.worlds.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A system that matches many archetypes keeps their columns between calls, so these change what it kept. */
class ManyArchetypesTest {
    @Component
    record Ripeness(int days) {}

    @Component
    record Sun(int hours) {}

    @Sparse
    @Component
    record Feed(int doses) {}

    @Component
    record Thorny() {}

    @Component
    record Potted() {}

    @Component
    record Wild() {}

    @Archetype
    record Moss(Ripeness ripeness) {}

    @Archetype
    record Vine(Ripeness ripeness, Sun sun) {}

    @Archetype
    record Bramble(Ripeness ripeness, Thorny thorny) {}

    @Archetype
    record Rose(Ripeness ripeness, Sun sun, Thorny thorny) {}

    @Archetype
    record Basil(Ripeness ripeness, Sun sun, Potted potted) {}

    static final class Ripening {
        private Ripening() {}

        @System
        static Ripeness ripen(Ripeness ripeness, Optional<Sun> sun, Optional<Feed> feed) {
            return new Ripeness(ripeness.days()
                    + 1
                    + sun.map(Sun::hours).orElse(0)
                    + feed.map(Feed::doses).orElse(0));
        }
    }

    @World(
            systems = Ripening.class,
            archetypes = {Moss.class, Vine.class, Bramble.class, Rose.class},
            components = {Potted.class, Wild.class})
    interface Orchard {}

    @World(archetypes = Basil.class)
    interface Hothouse extends Orchard {}

    private static final Ripeness GREEN = new Ripeness(0);

    @Test
    void aTableThatTakesAnothersPlaceIsRunOnItsOwnColumns() {
        try (OrchardWorld world = OrchardWorld.builder().build()) {
            Tuning.keepNoEmptyTables(world);
            Entity vine = world.spawn(new Vine(GREEN, new Sun(10)));
            world.entity(vine).add(new Potted());
            world.tick(1);
            world.entity(vine).remove(Potted.class);
            world.update();
            Entity moss = world.spawn(new Moss(GREEN));
            world.entity(moss).add(new Wild());
            world.update();

            world.tick(1);

            assertThat(days(world, vine)).isEqualTo(22);
            assertThat(days(world, moss)).isEqualTo(1);
        }
    }

    @Test
    void aSparseComponentIsSeenWhenItsColumnsComeAndGo() {
        try (OrchardWorld world = OrchardWorld.builder().build()) {
            Entity moss = world.spawn(new Moss(GREEN));
            world.tick(1);
            world.entity(moss).add(new Feed(10));
            world.tick(1);
            world.entity(moss).remove(Feed.class);
            world.update();
            world.trimToSize();
            world.entity(moss).add(new Feed(100));

            world.tick(1);

            assertThat(days(world, moss)).isEqualTo(113);
        }
    }

    @Test
    void rowsAreRunAfterTheirArraysGrowAndAfterARestore() {
        try (OrchardWorld world = OrchardWorld.builder().build()) {
            Entity vine = world.spawn(new Vine(GREEN, new Sun(10)));
            world.tick(1);
            Snapshot before = world.snapshot();
            world.spawnVine(1000, i -> new Vine(GREEN, new Sun(i)));
            world.tick(1);
            assertThat(days(world, vine)).isEqualTo(22);

            world.restore(before);
            world.tick(1);

            assertThat(days(world, vine)).isEqualTo(22);
        }
    }

    @Test
    void anArchetypeOfALaterWorldIsRunOnce() {
        try (HothouseWorld world = HothouseWorld.builder().build()) {
            Entity basil = world.spawn(new Basil(GREEN, new Sun(10), new Potted()));

            world.tick(1);

            assertThat(days(world, basil)).isEqualTo(11);
        }
    }

    private static int days(OrchardWorld world, Entity plant) {
        return world.lookup(Ripeness.class).get(plant).days();
    }
}
