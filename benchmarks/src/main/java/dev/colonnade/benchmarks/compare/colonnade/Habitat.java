package dev.colonnade.benchmarks.compare.colonnade;

import dev.colonnade.Time;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Burning;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.CreatureTable;
import dev.colonnade.benchmarks.model.Energy;
import dev.colonnade.benchmarks.model.EnergyRef;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Motion;
import dev.colonnade.benchmarks.model.PositionMut;
import dev.colonnade.benchmarks.model.PositionRef;
import dev.colonnade.benchmarks.model.Velocity;
import dev.colonnade.benchmarks.model.VelocityRef;
import dev.colonnade.system.System;

/** The systems of every scene. A population switches off those of the others. */
@World(
        systems = {Motion.class, Habitat.Rules.class},
        archetypes = Creature.class)
interface Habitat {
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
        static void reproduce(
                PositionRef position, VelocityRef velocity, EnergyRef energy, CreatureTable.RowSpawner young) {
            if (energy.value() == Field.FERTILE_ENERGY) {
                young.spawn(position.get(), new Velocity(-velocity.y(), velocity.x()), new Energy(Field.BIRTH_ENERGY));
            }
        }
    }
}
