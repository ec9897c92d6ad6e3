package dev.colonnade.worlds.model;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Events;
import dev.colonnade.MutableLookup;
import dev.colonnade.PendingDespawns;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Ember;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Rules;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Velocity;
import java.util.Optional;

/** Systems that emit and read events, and change structure. */
@Inline
final class Combat {
    private Combat() {}

    @System
    static void count(BodyQuery bodies, @Writes Realm.Crowd crowd) {
        crowd.bodies = 0;
        for (BodyCursor body = bodies.cursor(); body.next(); ) {
            crowd.bodies++;
        }
    }

    @System
    static void attack(Target target, Emitter<Hit> hits, Rng rng) {
        for (int blows = rng.nextInt(3); blows > 0; blows--) {
            hits.emit(new Hit(target.prey(), rng.nextInt(1, 4)));
        }
    }

    @System
    static void suffer(Hit hit, MutableLookup<Health> healths) {
        if (healths.has(hit.victim())) {
            healths.set(hit.victim(), new Health(healths.get(hit.victim()).points() - hit.damage()));
        }
    }

    static boolean windy(Rules rules) {
        return rules.wind() > -30;
    }

    @System
    @RunIf("windy")
    static Optional<Hit> echo(Hit hit, Rng rng) {
        return rng.nextInt(4) == 0 ? Optional.of(new Hit(hit.victim(), hit.damage() / 2)) : Optional.empty();
    }

    @System
    static Optional<Died> mourn(Entity self, Health health, Optional<Label> label) {
        return health.points() > 0
                ? Optional.empty()
                : Optional.of(new Died(self, label.map(Label::text).orElse(null)));
    }

    @System
    @Despawns
    static boolean die(Health health) {
        return health.points() <= 0;
    }

    @System
    static void devour(
            Entity self, Target target, PendingDespawns doomed, Despawner despawner, Changes<Target> targets, Rng rng) {
        if (doomed.contains(target.prey())) {
            targets.remove(self);
        } else if (rng.nextInt(6) == 0) {
            despawner.despawn(target.prey());
        }
    }

    @System
    @With(Position.class)
    static void chill(Entity self, Changes<Frozen> frost, Changes<Heat> heat, Rng rng) {
        switch (rng.nextInt(24)) {
            case 0 -> frost.add(self, new Frozen());
            case 1, 2, 3 -> frost.remove(self);
            case 4 -> {
                heat.remove(self);
                heat.add(self, new Heat(rng.nextGaussian()));
            }
            default -> {}
        }
    }

    @System
    static void breed(
            Entity self,
            Position position,
            Spawner<Hunter> hunters,
            Changes<Velocity> velocities,
            Realm.Crowd crowd,
            Rules rules,
            Rng rng) {
        if (crowd.bodies < rules.crowd() && rng.nextInt(8) == 0) {
            Entity child = hunters.spawn(new Hunter(position, new Health(rng.nextInt(1, 9)), new Target(self)));
            if (rng.nextBoolean()) {
                velocities.add(child, new Velocity(rng.nextFloat(), rng.nextFloat(-1, 1)));
            }
        }
    }

    @System(every = 2)
    static void haunt(Events<Died> deaths, Spawner<Ember> embers) {
        for (Died death : deaths) {
            if (death.epitaph() != null || deaths.size() == 1) {
                embers.spawn(new Ember(new Heat(deaths.size())));
            }
        }
    }
}
