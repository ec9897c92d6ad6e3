package dev.colonnade.sample.arena.rules;

import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.sample.arena.data.Bout;
import dev.colonnade.sample.arena.data.BoutMut;
import dev.colonnade.sample.arena.data.Breed;
import dev.colonnade.sample.arena.data.Enemies;
import dev.colonnade.sample.arena.data.Gates;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Opening;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Portal;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.system.System;

/** Brings in the enemies. */
@RunIf(value = "playing", in = Conditions.class)
public final class Waves {
    private static final float SUMMON_SECONDS = 0.5f;
    private static final int MAX_ENEMIES = 70;

    private Waves() {}

    @System
    static void advance(BoutMut bout, Time time, Supplies supplies, Spawner<Opening> portals, Rng rng) {
        if (bout.wave() == Wave.ALL.size() || time.tick() < (long) bout.wave() * Wave.TICKS) {
            return;
        }
        bout.wave(bout.wave() + 1);
        supplies.drop(
                Stadium.MIDDLE.moved(rng.nextFloat(0, 6), 3.2f),
                Wave.of(bout.wave()).gift());
        for (int keg = 0; keg < Math.min(3, bout.wave() - 1); keg++) {
            supplies.dropKeg(Stadium.MIDDLE.moved(rng.nextFloat(0, 6), 5.5f));
        }
        if (bout.wave() == Wave.ALL.size()) {
            portals.spawn(new Opening(Stadium.MIDDLE, new Portal(Breed.KING), Lifetime.of(150)));
        }
    }

    @System(everySeconds = SUMMON_SECONDS)
    static void summon(Bout bout, Query<Gates> gates, Query<Enemies> enemies, Spawner<Opening> portals, Rng rng) {
        if (enemies.size() >= MAX_ENEMIES || gates.size() == 0) {
            return;
        }
        Wave wave = Wave.of(bout.wave());
        int count = (int) (wave.perSecond() * SUMMON_SECONDS + rng.nextFloat());
        for (int i = 0; i < count; i++) {
            Place gate = gates.row(rng.nextInt(gates.size())).place();
            Breed breed = wave.breeds().get(rng.nextInt(wave.breeds().size()));
            portals.spawn(new Opening(gate.moved(rng.nextFloat(0, 6), 0.4f), new Portal(breed), Lifetime.of(50)));
        }
    }

    @System
    static void emerge(Portal portal, Lifetime lifetime, Place place, Bestiary bestiary) {
        if (lifetime.age() == lifetime.span() - 1) {
            bestiary.draft(portal.breed()).with(place).spawn();
        }
    }
}
