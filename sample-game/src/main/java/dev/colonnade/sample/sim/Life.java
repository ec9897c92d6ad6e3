package dev.colonnade.sample.sim;

import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.PendingDespawns;
import dev.colonnade.Rng;
import dev.colonnade.Rows;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Writes;
import dev.colonnade.sample.sim.data.Carnivore;
import dev.colonnade.sample.sim.data.EnergyColumns;
import dev.colonnade.sample.sim.data.EnergyMut;
import dev.colonnade.sample.sim.data.Fate;
import dev.colonnade.sample.sim.data.Genes;
import dev.colonnade.sample.sim.data.GenesColumns;
import dev.colonnade.sample.sim.data.GenesRef;
import dev.colonnade.sample.sim.data.Grazer;
import dev.colonnade.sample.sim.data.Herbivore;
import dev.colonnade.sample.sim.data.Hunter;
import dev.colonnade.sample.sim.data.LedgerMut;
import dev.colonnade.sample.sim.data.LifeEvent;
import dev.colonnade.sample.sim.data.Lifespan;
import dev.colonnade.sample.sim.data.LifespanColumns;
import dev.colonnade.sample.sim.data.PositionRef;
import dev.colonnade.sample.sim.data.Species;
import dev.colonnade.sample.sim.data.Velocity;
import dev.colonnade.system.System;

/** Creatures burn energy, breed and die. Each system asks for {@code Velocity}, so none touches a frozen creature. */
@Inline
final class Life {
    /** The share of a full stomach that it takes to breed. */
    private static final float FERTILE = 0.85f;

    /** The share of its energy that a parent gives its child. */
    private static final float DOWRY = 0.4f;

    /** A hunter breeds only with no other this near, which keeps hunters from eating the last grazer. */
    private static final float TERRITORY = 130;

    private Life() {}

    /** A column system, so that the sum stays in a register. */
    @System
    @With(Velocity.class)
    static void burn(Rows rows, @Writes EnergyColumns energy, GenesColumns genes, LedgerMut ledger, Time time) {
        float[] stored = energy.value();
        Species[] species = genes.species();
        float[] speed = genes.speed();
        float[] sight = genes.sight();
        float dt = time.dt();
        double burnt = ledger.burnt();
        for (int row = rows.from(), to = rows.to(); row < to; row++) {
            float cost = species[row].upkeep(speed[row], sight[row]) * dt;
            float left = cost > stored[row] ? 0 : stored[row] - cost;
            burnt += stored[row] - left;
            stored[row] = left;
        }
        ledger.burnt(burnt);
    }

    @System
    @With(Velocity.class)
    static Lifespan age(Lifespan lifespan, Time time) {
        return new Lifespan(lifespan.seconds() - time.dt());
    }

    @System
    @With({Herbivore.class, Velocity.class})
    static void breedGrazers(
            Entity self,
            PositionRef at,
            EnergyMut energy,
            GenesRef genes,
            Spawner<Grazer> young,
            Emitter<LifeEvent> log,
            Time time,
            Rng rng) {
        if (Turns.isDue(self, time, 64) && isFertile(energy, genes)) {
            bearGrazer(at, energy, genes, young, log, time, rng);
        }
    }

    @System
    @With({Carnivore.class, Velocity.class})
    static void breedHunters(
            Entity self,
            PositionRef at,
            EnergyMut energy,
            GenesRef genes,
            HunterGrid rivals,
            Spawner<Hunter> young,
            Emitter<LifeEvent> log,
            Time time,
            Rng rng) {
        if (Turns.isDue(self, time, 256)
                && isFertile(energy, genes)
                && rivals.nearest(at.x(), at.y(), TERRITORY, self.id()) == Grid.NONE) {
            bearHunter(at, energy, genes, young, log, time, rng);
        }
    }

    @System
    @With(Velocity.class)
    static void die(
            Rows rows,
            EnergyColumns energy,
            LifespanColumns lifespan,
            GenesColumns genes,
            PendingDespawns eaten,
            Despawner despawner,
            LedgerMut ledger,
            Emitter<LifeEvent> log,
            Time time) {
        float[] stored = energy.value();
        float[] seconds = lifespan.seconds();
        for (int row = rows.from(), to = rows.to(); row < to; row++) {
            if ((stored[row] <= 0 || seconds[row] <= 0) && !eaten.contains(rows.entity(row))) {
                Entity self = rows.entity(row);
                despawner.despawn(self);
                ledger.decayed(ledger.decayed() + stored[row]);
                Fate fate = stored[row] <= 0 ? Fate.STARVED : Fate.AGED;
                log.emit(new LifeEvent(time.tick(), self, genes.species()[row], genes.generation()[row], fate));
            }
        }
    }

    private static void bearGrazer(
            PositionRef at,
            EnergyMut energy,
            GenesRef genes,
            Spawner<Grazer> young,
            Emitter<LifeEvent> log,
            Time time,
            Rng rng) {
        Genes inherited = genes.get().inherit(rng);
        log.emit(birth(young.spawn(Grazer.of(at.get(), dowry(energy), inherited, rng)), inherited, time));
    }

    private static void bearHunter(
            PositionRef at,
            EnergyMut energy,
            GenesRef genes,
            Spawner<Hunter> young,
            Emitter<LifeEvent> log,
            Time time,
            Rng rng) {
        Genes inherited = genes.get().inherit(rng);
        log.emit(birth(young.spawn(Hunter.of(at.get(), dowry(energy), inherited, rng)), inherited, time));
    }

    private static boolean isFertile(EnergyMut energy, GenesRef genes) {
        return energy.value() >= genes.species().full() * FERTILE;
    }

    private static float dowry(EnergyMut parent) {
        float before = parent.value();
        parent.value(before * (1 - DOWRY));
        return before - parent.value();
    }

    private static LifeEvent birth(Entity child, Genes genes, Time time) {
        return new LifeEvent(time.tick(), child, genes.species(), genes.generation(), Fate.BORN);
    }
}
