package dev.colonnade.worlds.model;

import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Events;
import dev.colonnade.Rng;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.With;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Died;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Totals;

/** Static systems of the second phase, which reads the tick's events at a rate of its own. */
@Inline
final class Effects {
    private Effects() {}

    @System
    static Totals tally(Events<Hit> hits, Totals totals) {
        long digest = totals.hits();
        for (Hit hit : hits) {
            digest = digest * 31 + hit.victim().id() + hit.damage();
        }
        return new Totals(totals.sum(), digest);
    }

    @System(everySeconds = 1.1)
    static Totals flicker(Totals totals) {
        return new Totals(totals.sum(), totals.hits() * 31 + 1);
    }

    @System
    @With(Frozen.class)
    static void shatter(Entity self, Despawner despawner, Emitter<Died> deaths, Rng rng) {
        if (rng.nextInt(4) == 0) {
            despawner.despawn(self);
            deaths.emit(new Died(self, "shattered"));
        }
    }
}
