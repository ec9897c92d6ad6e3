package dev.colonnade.sample.sim;

import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Rows;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Writes;
import dev.colonnade.sample.sim.data.Edible;
import dev.colonnade.sample.sim.data.EnergyColumns;
import dev.colonnade.sample.sim.data.EnergyRef;
import dev.colonnade.sample.sim.data.LedgerMut;
import dev.colonnade.sample.sim.data.LifespanMut;
import dev.colonnade.sample.sim.data.Plant;
import dev.colonnade.sample.sim.data.Position;
import dev.colonnade.sample.sim.data.PositionRef;
import dev.colonnade.sample.sim.data.Roots;
import dev.colonnade.sample.sim.data.RootsColumns;
import dev.colonnade.sample.sim.data.Season;
import dev.colonnade.sample.sim.data.Terrain;
import dev.colonnade.system.System;

/** The seasons, and the life of plants. */
@Inline
final class Flora {
    private static final double YEAR_SECONDS = 80;
    private static final float SEED_RANGE = 70;

    private Flora() {}

    @System
    static Season turnSeason(Time time) {
        // StrictMath gives the same bits on every JVM, which a replay needs.
        return new Season(1 + 0.4f * (float) StrictMath.sin(2 * Math.PI * time.elapsed() / YEAR_SECONDS));
    }

    /** A column system, so that the sum stays in a register. */
    @System
    static void grow(
            Rows rows, @Writes EnergyColumns energy, RootsColumns roots, Season season, LedgerMut ledger, Time time) {
        float[] stored = energy.value();
        float[] growth = roots.growth();
        float light = season.sunlight() * time.dt();
        double gathered = 0;
        for (int row = rows.from(); row < rows.to(); row++) {
            float grown = Math.min(Plant.GROWN, stored[row] + growth[row] * light);
            gathered += grown - stored[row];
            stored[row] = grown;
        }
        ledger.sunlight(ledger.sunlight() + gathered);
    }

    @System
    @With(Roots.class)
    static void seed(
            Entity self,
            PositionRef at,
            @Writes Plots plots,
            Terrain terrain,
            Spawner<Plant> plants,
            Time time,
            Rng rng) {
        if (Turns.isDue(self, time, 512)) {
            sow(
                    at.x() + rng.nextFloat(-SEED_RANGE, SEED_RANGE),
                    at.y() + rng.nextFloat(-SEED_RANGE, SEED_RANGE),
                    plots,
                    terrain,
                    plants,
                    rng);
        }
    }

    @System
    @With(Edible.class)
    static void wither(
            Entity self, LifespanMut lifespan, EnergyRef energy, Despawner despawner, LedgerMut ledger, Time time) {
        lifespan.seconds(lifespan.seconds() - time.dt());
        if (lifespan.seconds() <= 0) {
            despawner.despawn(self);
            ledger.decayed(ledger.decayed() + energy.value());
        }
    }

    private static void sow(float x, float y, Plots plots, Terrain terrain, Spawner<Plant> plants, Rng rng) {
        if (terrain.contains(x, y)
                && !plots.isTaken(x, y)
                && rng.nextFloat() < terrain.level().fertility(x, y)) {
            plots.take(x, y);
            plants.spawn(Plant.of(new Position(x, y), 0, terrain, rng));
        }
    }
}
