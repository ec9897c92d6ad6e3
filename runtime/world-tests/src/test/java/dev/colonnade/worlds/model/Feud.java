package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.MutableLookup;
import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.With;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Source;
import dev.colonnade.worlds.model.Realm.Target;

/** Systems that write their own row beside other entities' copies, under a condition on the class. */
@RunIf(value = "windy", in = Combat.class)
@Inline
final class Feud {
    private Feud() {}

    /** The prey may be the hunter itself. */
    @System
    static void drain(HealthMut own, Target target, HealthMut.ById others) {
        if (others.has(target.prey())) {
            own.points(own.points() + 1);
            others.points(target.prey(), others.points(target.prey()) - 1);
            own.points(Math.min(own.points(), 11));
        }
    }

    /** A write by id brings a later row into this call, and an earlier one into the next. */
    @System
    @Changed(Health.class)
    static void infect(HealthMut own, Target target, MutableLookup<Health> others) {
        if (own.points() % 4 == 0) {
            others.find(target.prey()).ifPresent(prey -> others.set(target.prey(), new Health(prey.points() - 1)));
        }
    }

    @System
    @RunIf(value = "mostly", in = Ledger.class)
    static void avenge(Entity self, TargetMut own, MutableLookup<Target> others, TargetIndex index, TotalsMut totals) {
        Entity prey = own.get().prey();
        others.find(prey).ifPresent(next -> {
            own.set(next);
            others.set(prey, new Target(others.get(self).equals(next) ? self : Entity.NONE));
            totals.hits(totals.hits() * 31 + index.byPrey(self).size());
        });
    }

    @System(everySeconds = 0.7)
    static void radiate(HeatMut own, HeatMut.ById others, Query<Source> sources) {
        Entity first = sources.first().orElseThrow().entity();
        own.degrees(own.degrees() + 1);
        others.degrees(first, (others.degrees(first) + own.degrees()) / 2);
    }

    /** The condition on the class does not hold back a lifecycle system. */
    @System
    @OnMatch
    @With(Position.class)
    static Heat kindle(Heat heat, Rng rng) {
        return new Heat(heat.degrees() + rng.nextInt(3));
    }
}
