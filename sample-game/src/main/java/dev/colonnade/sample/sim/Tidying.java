package dev.colonnade.sample.sim;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.With;
import dev.colonnade.sample.sim.data.CrowdsQuery;
import dev.colonnade.sample.sim.data.PositionRef;
import dev.colonnade.sample.sim.data.Roots;
import dev.colonnade.sample.sim.data.Velocity;
import dev.colonnade.system.System;

/** Keeps neighbours together in memory, so that the grids of a large world are filled and searched in the cache. */
@Inline
final class Tidying {
    /** The height of the strips that the map is cut into. */
    private static final float STRIP = 192;

    /** The width of the steps along a strip. */
    private static final float STEP = 192;

    /** More steps than the widest map has. */
    private static final int STEPS = 1 << 12;

    private Tidying() {}

    /** Within a strip, those that decide in the same tick come together, so a tick skips the others in long runs. */
    @System(every = 128)
    @SortsRows
    @With(Velocity.class)
    static long sortCreatures(Entity self, PositionRef at, CrowdsQuery crowds) {
        long group = strip(at) * Behaviour.GRAZER_TURN + self.id() % Behaviour.GRAZER_TURN;
        return crowds.size() == 0 ? 0 : group * STEPS + (int) (at.x() / STEP);
    }

    /** Plants stay put, so only seeding and withering spoil their order. */
    @System(every = 512)
    @SortsRows
    @With(Roots.class)
    static long sortPlants(PositionRef at, CrowdsQuery crowds) {
        return crowds.size() == 0 ? 0 : (int) (at.y() / Plots.SIZE);
    }

    private static long strip(PositionRef at) {
        return (int) (at.y() / STRIP);
    }
}
