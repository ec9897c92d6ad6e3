package dev.colonnade.benchmarks.compare.colonnade;

import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.compare.Scene;
import dev.colonnade.benchmarks.model.Burning;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.Energy;
import dev.colonnade.benchmarks.model.EnergyRef;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Position;
import dev.colonnade.benchmarks.model.PositionMut;
import dev.colonnade.benchmarks.model.PositionRef;
import dev.colonnade.benchmarks.model.Velocity;
import dev.colonnade.benchmarks.model.VelocityRef;
import dev.colonnade.system.System;

/** The systems of every scene. */
@World(systems = Habitat.Rules.class)
interface Habitat extends Moving {
    /** Returns a world in which the systems of other scenes are off. */
    static MovingWorld open(Scene scene, boolean inPlace) {
        HabitatWorld world = HabitatWorld.builder().build();
        keep(world, HabitatSystem.MOTION_MOVE, scene != Scene.FIRE && !inPlace);
        keep(world, HabitatSystem.RULES_MOVE_IN_PLACE, scene != Scene.FIRE && inPlace);
        keep(world, HabitatSystem.RULES_SCORCH, scene == Scene.FIRE);
        keep(world, HabitatSystem.RULES_TIRE, scene == Scene.LIFE);
        keep(world, HabitatSystem.RULES_STARVE, scene == Scene.LIFE);
        keep(world, HabitatSystem.RULES_REPRODUCE, scene == Scene.LIFE);
        return world;
    }

    private static void keep(HabitatWorld world, HabitatSystem system, boolean wanted) {
        if (!wanted) {
            world.systems().disable(system);
        }
    }

    final class Rules {
        private Rules() {}

        @System
        static void moveInPlace(PositionMut position, VelocityRef velocity, Time time) {
            position.x(position.x() + velocity.x() * time.dt());
            position.y(position.y() + velocity.y() * time.dt());
        }

        @System
        static Energy scorch(Energy energy, Burning burning) {
            return new Energy(energy.value() - burning.damage());
        }

        @System
        static Energy tire(Energy energy) {
            return new Energy(energy.value() - 1);
        }

        @System
        @Despawns
        static boolean starve(Energy energy) {
            return energy.value() <= 0;
        }

        @System
        static void reproduce(PositionRef position, VelocityRef velocity, EnergyRef energy, Spawner<Creature> young) {
            if (energy.value() == Field.FERTILE_ENERGY) {
                Position at = position.get();
                Velocity turned = new Velocity(-velocity.y(), velocity.x());
                Energy born = new Energy(Field.BIRTH_ENERGY);
                young.spawn(new Creature(at, turned, born));
            }
        }
    }
}
