package dev.colonnade.sample.arena.rules;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.sample.arena.data.Charge;
import dev.colonnade.sample.arena.data.ChargeMut;
import dev.colonnade.sample.arena.data.Chase;
import dev.colonnade.sample.arena.data.Hero;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Pickup;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Shot;
import dev.colonnade.sample.arena.data.Velocity;
import dev.colonnade.sample.arena.data.VelocityMut;
import dev.colonnade.system.System;

/** Decides where everything wants to go. Box2D then decides where it gets to. */
@Inline
public final class Steering {
    private static final float HERO_SPEED = 7;
    private static final float MAGNET_RANGE = 2.5f;

    private Steering() {}

    @System
    @With(Hero.class)
    static Velocity run(Velocity velocity, Intent intent) {
        float scale = HERO_SPEED / Math.max(1, new Velocity(intent.runX(), intent.runY()).speed());
        return velocity.towards(new Velocity(intent.runX() * scale, intent.runY() * scale), 0.22f);
    }

    @System
    static Velocity chase(Entity self, Velocity velocity, Place place, Chase chase, Query<Heroes> heroes, Time time) {
        Place hero = heroes.single().place();
        float angle =
                place.angleTo(hero) + chase.weave() * (float) StrictMath.sin(time.tick() * 0.07 + (int) self.id());
        if (place.distanceTo(hero) < chase.range()) {
            angle += self.id() % 2 == 0 ? 1.9f : -1.9f;
        }
        return velocity.towards(Velocity.along(angle, chase.speed()), 0.08f);
    }

    @System
    static void charge(ChargeMut charge, VelocityMut velocity, Place place, Query<Heroes> heroes) {
        charge.clock(charge.clock() == 0 ? Charge.PERIOD : charge.clock() - 1);
        if (charge.clock() == Charge.AIM_AT) {
            charge.angle(place.angleTo(heroes.single().place()));
        }
        if (charge.get().isAiming()) {
            velocity.set(Velocity.STILL);
        } else if (charge.get().isRushing()) {
            velocity.set(Velocity.along(charge.angle(), Charge.SPEED));
        }
    }

    @System
    @With(Pickup.class)
    static Velocity attract(Velocity velocity, Place place, Query<Heroes> heroes) {
        Place hero = heroes.single().place();
        return place.distanceTo(hero) < MAGNET_RANGE
                ? velocity.towards(Velocity.along(place.angleTo(hero), 14), 0.2f)
                : velocity;
    }

    @System
    @Without({Hero.class, Chase.class, Shot.class})
    static Velocity slide(Velocity velocity) {
        return velocity.speed() < 0.05f ? Velocity.STILL : velocity.towards(Velocity.STILL, 0.09f);
    }
}
