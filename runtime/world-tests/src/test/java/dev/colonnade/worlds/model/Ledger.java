package dev.colonnade.worlds.model;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.With;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Mood;
import dev.colonnade.worlds.model.Realm.Totals;
import dev.colonnade.worlds.model.Realm.Traits;
import java.util.List;

/** A float reduction, whose result depends on the order of every row. */
@Inline
final class Ledger {
    private Ledger() {}

    @System
    static Totals reset(Totals totals) {
        return new Totals(0, totals.hits());
    }

    static boolean mostly(Time time) {
        return time.tick() % 5 != 4;
    }

    @System(flush = true)
    @RunIf("mostly")
    static void sum(PositionRef position, TotalsMut totals) {
        totals.sum(totals.sum() * 0.75f + position.atX());
    }

    /** Leaves changes for the end of the tick, after the flush. */
    @System
    @With(Traits.class)
    static void rename(Entity self, Changes<Label> labels, Rng rng) {
        if (rng.nextInt(8) == 0) {
            labels.add(self, new Label("n" + rng.nextInt(4), Mood.WILD, List.of(), null, 0));
        }
    }
}
