package dev.colonnade.sample.arena.rules;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.MutableLookup;
import dev.colonnade.Pending;
import dev.colonnade.annotation.Params;
import dev.colonnade.sample.arena.data.BoutMut;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.HealthMut;
import dev.colonnade.sample.arena.data.Hero;
import dev.colonnade.sample.arena.data.Look;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.ScoreMut;
import dev.colonnade.sample.arena.data.Slain;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Velocity;

/** The one way to hurt something. Shots, blades, blasts and bites all come here. */
@Params
record Combat(
        HealthMut.ById health,
        Pending<Health> living,
        MutableLookup<Velocity> velocities,
        Lookup<Place> places,
        Lookup<Solid> solids,
        Lookup<Look> looks,
        Lookup<Hero> heroes,
        ScoreMut score,
        BoutMut bout,
        Changes<Health> mortal,
        Changes<Slain> slain,
        Effects effects) {
    private static final int FLASH_TICKS = 8;

    /** After a hit, the hero cannot be hurt for this long. */
    private static final int GRACE_TICKS = 80;

    /** Takes points from a target, if it has any to lose, and pushes it away from the source. */
    void damage(Entity target, int points, Place source, float impulse) {
        // The queue knows of a kill earlier in this tick, so that a fan of pellets kills once.
        if (!living.has(target)) {
            return;
        }
        boolean hero = heroes.has(target);
        if (hero && (isReeling(target) || bout.outcome() != Outcome.PLAYING)) {
            return;
        }
        Place place = places.get(target);
        Velocity push = Velocity.along(
                source.angleTo(place), impulse / solids.get(target).mass());
        velocities.set(target, velocities.get(target).plus(push));
        health.points(target, Math.max(0, health.points(target) - points));
        health.flash(target, hero ? GRACE_TICKS : FLASH_TICKS);
        effects.sparks(place, looks.get(target).figure(), hero ? 20 : 2);

        if (hero) {
            score.streak(0);
            effects.tremble(0.4f);
            if (health.points(target) == 0) {
                bout.outcome(Outcome.LOST);
            }
        } else if (health.points(target) == 0) {
            mortal.remove(target);
            slain.add(target, new Slain());
        }
    }

    /** Returns whether the last hit on a target still shows. */
    boolean isReeling(Entity target) {
        return health.has(target) && health.flash(target) > 0;
    }
}
