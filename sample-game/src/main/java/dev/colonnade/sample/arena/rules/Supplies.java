package dev.colonnade.sample.arena.rules;

import dev.colonnade.Commands;
import dev.colonnade.Rng;
import dev.colonnade.annotation.Params;
import dev.colonnade.sample.arena.data.Explosive;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Gift;
import dev.colonnade.sample.arena.data.Health;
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
record Supplies(Commands commands, Rng rng) {
    private static final List<Gift> ODDS = List.of(
            Gift.HEART, Gift.HEART, Gift.BOMB, Gift.BOMB, Gift.BOMB, Gift.FAN, Gift.HASTE, Gift.RICOCHET, Gift.BLADE);

    void dropAny(Place place) {
        drop(place, ODDS.get(rng.nextInt(ODDS.size())));
    }

    void dropKeg(Place place) {
        commands.draft()
                .with(place)
                .with(new Explosive(4))
                .with(new Look(Figure.KEG, 1.45f))
                .with(Solid.disc(Layer.PROP, 0.9f, 2))
                .with(Velocity.STILL)
                .with(Health.of(3))
                .spawn();
    }

    void drop(Place place, Gift gift) {
        commands.draft()
                .with(place)
                .with(new Pickup(gift))
                .with(new Look(gift.figure(), 0.95f))
                .with(Solid.disc(Layer.PICKUP, 0.9f, 0.01f))
                .with(Velocity.STILL)
                .with(Lifetime.of(12 * Stadium.TICKS_PER_SECOND))
                .spawn();
    }
}
