package dev.colonnade.sample.arena.rules;

import dev.colonnade.MutableLookup;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.Without;
import dev.colonnade.sample.arena.data.Blade;
import dev.colonnade.sample.arena.data.Moved;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Velocity;
import dev.colonnade.system.System;

/** Moves what has a body as Box2D says, and the rest by itself. */
@Inline
public final class Movement {
    private static final float ORBIT = 1.7f;

    private Movement() {}

    @System
    static void followBody(Moved moved, MutableLookup<Place> places, MutableLookup<Velocity> velocities) {
        places.set(moved.who(), moved.to());
        velocities.set(moved.who(), moved.at());
    }

    @System
    @Without(Solid.class)
    static Place drift(Place place, Velocity velocity, Time time) {
        return new Place(place.x() + velocity.x() * time.dt(), place.y() + velocity.y() * time.dt());
    }

    @System
    static Place orbit(Blade blade, @Parent Place owner, Time time) {
        return owner.moved(blade.offset() + time.tick() * 0.085f, ORBIT);
    }
}
