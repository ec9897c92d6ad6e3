package dev.colonnade.benchmarks.vector;

import dev.colonnade.Rows;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.benchmarks.loop.Bounce;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.PositionColumns;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.benchmarks.model.VelocityColumns;
import dev.colonnade.system.System;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link Bounce} as a column system, with masks in place of branches. */
public final class VectorBounce {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

    private VectorBounce() {}

    public static Simulation start(int count) {
        MaskedWorld world = MaskedWorld.builder().build();
        world.spawnCreature(count, Bounce::scattered);
        return Simulation.of(world);
    }

    @System
    static void bounce(PositionColumns position, @Writes VelocityColumns velocity, Rows rows) {
        turn(position.x(), velocity.x(), rows.from(), rows.to());
        turn(position.y(), velocity.y(), rows.from(), rows.to());
    }

    static void turn(float[] at, float[] speed, int from, int to) {
        int row = from;
        for (int end = from + SPECIES.loopBound(to - from); row < end; row += SPECIES.length()) {
            FloatVector places = FloatVector.fromArray(SPECIES, at, row);
            FloatVector speeds = FloatVector.fromArray(SPECIES, speed, row);
            VectorMask<Float> outside = places.lt(Bounce.LOW).or(places.compare(VectorOperators.GT, Bounce.HIGH));
            speeds.blend(speeds.neg(), outside).intoArray(speed, row);
        }
        for (; row < to; row++) {
            if (Bounce.outside(at[row])) {
                speed[row] = -speed[row];
            }
        }
    }

    @World(systems = VectorBounce.class, archetypes = Creature.class)
    interface Masked {}
}
