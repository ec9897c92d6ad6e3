package dev.colonnade.sample.arena.rules;

import dev.colonnade.Commands;
import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.Pending;
import dev.colonnade.Query;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.sample.arena.data.Blade;
import dev.colonnade.sample.arena.data.Echo;
import dev.colonnade.sample.arena.data.Figure;
import dev.colonnade.sample.arena.data.Gift;
import dev.colonnade.sample.arena.data.GunMut;
import dev.colonnade.sample.arena.data.Health;
import dev.colonnade.sample.arena.data.HealthMut;
import dev.colonnade.sample.arena.data.Hero;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.Look;
import dev.colonnade.sample.arena.data.Orbiter;
import dev.colonnade.sample.arena.data.Pickup;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Rewound;
import dev.colonnade.sample.arena.data.ScoreMut;
import dev.colonnade.sample.arena.data.Solid;
import dev.colonnade.sample.arena.data.Touched;
import dev.colonnade.sample.arena.data.Velocity;
import dev.colonnade.system.System;

/** What the hero gains from pickups, and from a rewind. */
public final class Gifts {
    private static final int MAX_PELLETS = 5;
    private static final int MAX_BLADES = 4;
    private static final int MAX_BOUNCES = 3;
    private static final int MIN_INTERVAL = 6;
    private static final int BOUNTY = 50;
    private static final float BOMB_RADIUS = 7;

    private Gifts() {}

    /** All that a gift can change about the hero. */
    @Params
    record Kit(
            HealthMut.ById health,
            GunMut.ById guns,
            MutableHierarchy hierarchy,
            Spawner<Orbiter> orbiters,
            Effects effects) {
        void give(Gift gift, Entity hero, Place place) {
            switch (gift) {
                case HEART -> health.points(hero, Math.min(health.full(hero), health.points(hero) + 1));
                case FAN -> guns.pellets(hero, Math.min(MAX_PELLETS, guns.pellets(hero) + 1));
                case HASTE -> guns.interval(hero, Math.max(MIN_INTERVAL, guns.interval(hero) - 2));
                case RICOCHET -> guns.bounces(hero, Math.min(MAX_BOUNCES, guns.bounces(hero) + 1));
                case BLADE -> addBlade(hero, place);
                case BOMB -> effects.blast(place, BOMB_RADIUS);
            }
            effects.caption(place, gift.caption());
        }

        private void addBlade(Entity hero, Place place) {
            int blades = hierarchy.children(hero).size();
            if (blades < MAX_BLADES) {
                // The second goes opposite the first, and the next two between them.
                float offset = (float) Math.PI * (blades % 2 + (blades < 2 ? 0 : 0.5f));
                Entity blade = orbiters.spawn(new Orbiter(place, new Blade(offset), new Look(Figure.BLADE, 1)));
                hierarchy.attach(blade, hero);
            }
        }
    }

    @System
    @RunIf(value = "playing", in = Conditions.class)
    static void collect(
            Touched touch, Pending<Pickup> lying, Lookup<Place> places, Kit kit, ScoreMut score, Despawner despawner) {
        lying.find(touch.other()).ifPresent(pickup -> {
            kit.give(pickup.gift(), touch.who(), places.get(touch.other()));
            score.points(score.points() + BOUNTY);
            despawner.despawn(touch.other());
        });
    }

    /** The copy has the hero's gun, and blades of its own, since they are the hero's children. */
    @System
    static void leaveEcho(Rewound rewound, Query<Heroes> heroes, Commands commands, Effects effects) {
        Entity echo = commands.copy(heroes.single().entity());
        commands.remove(echo, Hero.class);
        commands.remove(echo, Health.class);
        commands.remove(echo, Solid.class);
        commands.remove(echo, Velocity.class);
        commands.add(echo, new Echo());
        commands.add(echo, rewound.from());
        commands.add(echo, Lifetime.of(2 * rewound.ticks()));
        effects.caption(rewound.from(), "ECHO");
    }
}
