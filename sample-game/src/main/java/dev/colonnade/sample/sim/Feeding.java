package dev.colonnade.sample.sim;

import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.PendingDespawns;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.sample.sim.data.Bite;
import dev.colonnade.sample.sim.data.Edible;
import dev.colonnade.sample.sim.data.Energy;
import dev.colonnade.sample.sim.data.EnergyMut;
import dev.colonnade.sample.sim.data.Fate;
import dev.colonnade.sample.sim.data.FoodDropped;
import dev.colonnade.sample.sim.data.Fruit;
import dev.colonnade.sample.sim.data.GenesRef;
import dev.colonnade.sample.sim.data.LedgerMut;
import dev.colonnade.sample.sim.data.LifeEvent;
import dev.colonnade.sample.sim.data.Lifespan;
import dev.colonnade.sample.sim.data.Position;
import dev.colonnade.sample.sim.data.Roots;
import dev.colonnade.sample.sim.data.Terrain;
import dev.colonnade.system.System;

/** Moves energy from food to eaters, and puts the player's fruit on the map. */
@Inline
final class Feeding {
    static final int FRUIT_PER_DROP = 12;

    private static final float FRUIT_ENERGY = 25;
    private static final float FRUIT_SECONDS = 60;
    private static final float SCATTER = 26;

    private Feeding() {}

    /** The first bite takes everything. A plant grows back; anything else is gone. */
    @System
    static void eat(
            Bite bite,
            EnergyMut.ById energy,
            Lookup<Roots> roots,
            GenesRef.ById genes,
            PendingDespawns gone,
            Despawner despawner,
            Emitter<LifeEvent> log,
            Time time) {
        Entity eater = bite.eater();
        Entity food = bite.food();
        // With their mapping system switched off, grids go stale and name the dead.
        if (!energy.has(food) || gone.contains(food) || gone.contains(eater)) {
            return;
        }
        energy.value(eater, energy.value(eater) + energy.value(food));
        energy.value(food, 0);
        if (!roots.has(food)) {
            despawner.despawn(food);
            if (genes.has(food)) {
                log.emit(new LifeEvent(time.tick(), food, genes.species(food), genes.generation(food), Fate.EATEN));
            }
        }
    }

    @System
    static void dropFood(FoodDropped drop, Spawner<Fruit> fruit, Terrain terrain, LedgerMut ledger, Rng rng) {
        for (int i = 0; i < FRUIT_PER_DROP; i++) {
            float x = drop.x() + rng.nextFloat(-SCATTER, SCATTER);
            float y = drop.y() + rng.nextFloat(-SCATTER, SCATTER);
            if (terrain.contains(x, y)) {
                fruit.spawn(new Fruit(
                        new Position(x, y), new Energy(FRUIT_ENERGY), new Lifespan(FRUIT_SECONDS), new Edible()));
                ledger.dropped(ledger.dropped() + FRUIT_ENERGY);
            }
        }
    }
}
