package dev.colonnade.sample.arena.rules;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Lookup;
import dev.colonnade.Pending;
import dev.colonnade.Query;
import dev.colonnade.annotation.With;
import dev.colonnade.sample.arena.data.Blade;
import dev.colonnade.sample.arena.data.Blast;
import dev.colonnade.sample.arena.data.Enemies;
import dev.colonnade.sample.arena.data.Enemy;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Shot;
import dev.colonnade.sample.arena.data.Solids;
import dev.colonnade.sample.arena.data.Touched;
import dev.colonnade.system.System;
import java.util.Optional;

/** The four sources of damage. */
public final class Hits {
    private static final float BLADE_RADIUS = 0.45f;
    private static final int BLAST_DAMAGE = 12;

    private Hits() {}

    @System
    static void strike(
            Touched touch,
            Pending<Shot> flying,
            Combat combat,
            Changes<Shot> shots,
            Despawner despawner,
            Effects effects) {
        // A shot may touch two bodies in one step, and the first spends it.
        Optional<Shot> shot = flying.find(touch.who());
        if (shot.isEmpty() || shot.get().cameOff().equals(touch.other())) {
            return;
        }
        Place place = combat.places().get(touch.who());
        if (combat.solids().get(touch.other()).layer().isFixed()) {
            effects.sparks(place, combat.looks().get(touch.who()).figure(), 1);
            if (shot.get().bounces() > 0) {
                shots.add(touch.who(), new Shot(shot.get().bounces() - 1, touch.other()));
                return;
            }
        }
        combat.damage(touch.other(), 1, place, 4);
        despawner.despawn(touch.who());
    }

    @System
    static void bite(Touched touch, Lookup<Enemy> enemies, Combat combat) {
        if (combat.heroes().has(touch.who()) && enemies.has(touch.other())) {
            combat.damage(touch.who(), 1, combat.places().get(touch.other()), 45);
        }
    }

    @System
    @With(Blade.class)
    static void cut(Place blade, Query<Enemies> enemies, Combat combat) {
        for (Enemies enemy : enemies) {
            boolean reached = blade.distanceTo(enemy.place())
                    < BLADE_RADIUS + enemy.solid().width() / 2;
            if (reached && !combat.isReeling(enemy.entity())) {
                combat.damage(enemy.entity(), 2, blade, 6);
            }
        }
    }

    @System
    static void burn(Blast blast, Lifetime lifetime, Place centre, Query<Solids> solids, Combat combat) {
        if (lifetime.age() != 1) {
            return;
        }
        for (Solids solid : solids) {
            if (solid.solid().layer() != Layer.HERO && centre.distanceTo(solid.place()) < blast.radius()) {
                combat.damage(solid.entity(), BLAST_DAMAGE, centre, 40);
            }
        }
    }
}
