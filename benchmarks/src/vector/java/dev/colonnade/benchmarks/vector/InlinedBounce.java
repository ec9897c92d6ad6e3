package dev.colonnade.benchmarks.vector;

import dev.colonnade.EcsWorld;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.inline.WorldSimulation;
import dev.colonnade.benchmarks.loop.Bounce;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Position;
import dev.colonnade.benchmarks.model.PositionRef;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.benchmarks.model.Velocity;
import dev.colonnade.benchmarks.model.VelocityMut;
import dev.colonnade.system.System;

/** The systems of {@link Bounce} with {@code @Inline}. They are repeated here, where the build has the vector module. */
@Inline
final class InlinedBounce {
    private InlinedBounce() {}

    static boolean outside(float at) {
        return at < Bounce.LOW || at > Bounce.HIGH;
    }

    static final class Returning {
        private Returning() {}

        @System
        static Velocity bounce(Position position, Velocity velocity) {
            boolean turnX = outside(position.x());
            boolean turnY = outside(position.y());
            if (turnX || turnY) {
                return new Velocity(turnX ? -velocity.x() : velocity.x(), turnY ? -velocity.y() : velocity.y());
            }
            return velocity;
        }
    }

    static final class Mutating {
        private Mutating() {}

        @System
        static void bounce(PositionRef position, VelocityMut velocity) {
            if (outside(position.x())) {
                velocity.x(-velocity.x());
            }
            if (outside(position.y())) {
                velocity.y(-velocity.y());
            }
        }
    }

    @World(systems = Returning.class, archetypes = Creature.class)
    interface ByValue {}

    @World(systems = Mutating.class, archetypes = Creature.class)
    interface ThroughMut {}

    static Simulation byValue(boolean inline, int count) {
        ByValueWorld world = ByValueWorld.builder().inline(inline).build();
        world.spawnCreature(count, Bounce::scattered);
        return simulation(world);
    }

    static Simulation throughMut(boolean inline, int count) {
        ThroughMutWorld world = ThroughMutWorld.builder().inline(inline).build();
        world.spawnCreature(count, Bounce::scattered);
        return simulation(world);
    }

    private static Simulation simulation(EcsWorld world) {
        return new WorldSimulation(world, Field.DT, () -> Digest.of(world));
    }
}
