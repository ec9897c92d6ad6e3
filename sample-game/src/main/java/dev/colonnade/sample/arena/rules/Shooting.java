package dev.colonnade.sample.arena.rules;

import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.With;
import dev.colonnade.sample.arena.data.Aim;
import dev.colonnade.sample.arena.data.Echo;
import dev.colonnade.sample.arena.data.Enemies;
import dev.colonnade.sample.arena.data.Enemy;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.GunMut;
import dev.colonnade.sample.arena.data.Hero;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Look;
import dev.colonnade.sample.arena.data.Pellet;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Shot;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.data.Velocity;
import dev.colonnade.system.System;

/** Aims and fires the guns of the hero, the echoes and the enemies. */
@RunIf(value = "playing", in = Conditions.class)
public final class Shooting {
    private Shooting() {}

    @System
    @With(Hero.class)
    static Aim aimByHand(Place place, Intent intent) {
        return new Aim(place.angleTo(new Place(intent.aimX(), intent.aimY())), intent.firing());
    }

    @System
    @With(Enemy.class)
    static Aim aimAtTheHero(Place place, Query<Heroes> heroes) {
        return new Aim(place.angleTo(heroes.single().place()), true);
    }

    @System
    @With(Echo.class)
    static Aim aimAtTheNearest(Aim aim, Place place, Query<Enemies> enemies) {
        Aim best = new Aim(aim.angle(), false);
        float nearest = Float.MAX_VALUE;
        for (Enemies enemy : enemies) {
            float distance = place.distanceTo(enemy.place());
            if (distance < nearest) {
                nearest = distance;
                best = new Aim(place.angleTo(enemy.place()), true);
            }
        }
        return best;
    }

    @System
    static void fire(GunMut gun, Aim aim, Place place, Spawner<Pellet> pellets) {
        gun.cooldown(Math.max(0, gun.cooldown() - 1));
        if (gun.cooldown() > 0 || !aim.firing()) {
            return;
        }
        gun.cooldown(gun.interval());
        for (int pellet = 0; pellet < gun.pellets(); pellet++) {
            float angle = aim.angle() + (pellet - (gun.pellets() - 1) / 2f) * gun.gap();
            pellets.spawn(new Pellet(
                    place.moved(angle, 0.2f),
                    Velocity.along(angle, gun.speed()),
                    new Shot(gun.bounces(), Entity.NONE),
                    Solid.disc(gun.layer(), 0.34f, 0.02f),
                    new Look(gun.layer() == Layer.HERO_SHOT ? Figure.BOLT : Figure.SPIT, 0.75f),
                    Lifetime.of(Math.round(26 / gun.speed() * Stadium.TICKS_PER_SECOND))));
        }
    }
}
