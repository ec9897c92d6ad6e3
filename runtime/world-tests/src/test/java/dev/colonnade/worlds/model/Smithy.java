package dev.colonnade.worlds.model;

import dev.colonnade.Changes;
import dev.colonnade.Commands;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Pending;
import dev.colonnade.PendingDespawns;
import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.With;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Anyone;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import java.util.Optional;

/** Systems that take bundles, {@link Commands} and {@link Pending}. */
@Inline
final class Smithy {
    /** Its members all let a system's rows be split. */
    @Params
    record Curse(Changes<Traits> traits, Emitter<Hit> hits, Rng rng, Time time) {
        void cast(Entity victim) {
            if (rng.nextInt(40) == 0) {
                traits.add(victim, new Traits(true, (byte) time.tick(), (short) 1, 'c', rng.nextLong()));
                hits.emit(new Hit(victim, 1));
            }
        }
    }

    private Smithy() {}

    @System
    @With(Target.class)
    static void curse(Entity self, Curse curse) {
        curse.cast(self);
    }

    @System
    @With(Traits.class)
    static void craft(Entity self, Forge forge, Query<Anyone> all, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + forge.work(self, all.size()));
    }

    /** It only reads the queues, so its rows may be split. */
    @System
    static Optional<Died> foretell(Entity self, Target target, Pending<Position> positions, PendingDespawns doomed) {
        return positions.has(self) && positions.has(target.prey()) == doomed.contains(target.prey())
                ? Optional.of(new Died(self, null))
                : Optional.empty();
    }
}
