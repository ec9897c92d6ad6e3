package dev.colonnade.sample.arena.rules;

import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Params;
import dev.colonnade.sample.arena.data.Drop;
import dev.colonnade.sample.arena.data.Explosive;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Gift;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.Keg;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Look;
import dev.colonnade.sample.arena.data.Pickup;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.data.Velocity;
import java.util.List;

/** Puts pickups and kegs on the floor. */
@Params
record Supplies(Spawner<Keg> kegs, Spawner<Drop> drops, Rng rng) {
    private static final List<Gift> ODDS = List.of(
            Gift.HEART, Gift.HEART, Gift.BOMB, Gift.BOMB, Gift.BOMB, Gift.FAN, Gift.HASTE, Gift.RICOCHET, Gift.BLADE);

    void dropAny(Place place) {
        drop(place, ODDS.get(rng.nextInt(ODDS.size())));
    }

    void dropKeg(Place place) {
        kegs.spawn(new Keg(
                place,
                new Explosive(4),
                new Look(Figure.KEG, 1.45f),
                Solid.disc(Layer.PROP, 0.9f, 2),
                Velocity.STILL,
                Health.of(3)));
    }

    void drop(Place place, Gift gift) {
        drops.spawn(new Drop(
                place,
                new Pickup(gift),
                new Look(gift.figure(), 0.95f),
                Solid.disc(Layer.PICKUP, 0.9f, 0.01f),
                Velocity.STILL,
                Lifetime.of(12 * Stadium.TICKS_PER_SECOND)));
    }
}
