package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.Query;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Anyone;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import java.util.Optional;

/** Static listeners and lifecycle systems with bundles, which leave the order of their calls in the totals. */
@Inline
final class Omens {
    private Omens() {}

    @System
    @OnMatch
    @With(Target.class)
    @Without(Frozen.class)
    static void greet(Entity self, HealthMut health, Hierarchy links, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + self.id() + links.parent(self).id());
        if (health.points() % 2 == 0) {
            health.points(health.points() + 1);
        }
    }

    @System
    @OnUnmatch
    @Without(Frozen.class)
    static void part(Entity self, Health health, Optional<Target> target, Hierarchy links, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + parting(self, health, target, links.parent(self)));
    }

    static long parting(Entity self, Health health, Optional<Target> target, Entity parent) {
        return self.id()
                + 3 * parent.id()
                + health.points()
                + target.map(last -> last.prey().id()).orElse(-1L);
    }

    @System
    @OnUnmatch
    @With(Traits.class)
    @Without(Health.class)
    static void haggle(Entity self, Forge forge, Query<Anyone> all, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + forge.work(self, all.size()));
    }

    /** The prey may be alive, dead, or waiting in the world's queue. */
    @System
    @OnAdd(Target.class)
    static void mimic(Target target, Forge forge, Query<Anyone> all, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + forge.work(target.prey(), all.size()));
    }

    @System
    @OnAdd(Traits.class)
    static void christen(Entity self, Forge forge, Query<Anyone> all, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + forge.work(self, all.size()));
    }
}
