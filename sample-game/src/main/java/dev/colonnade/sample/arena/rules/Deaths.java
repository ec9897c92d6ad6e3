package dev.colonnade.sample.arena.rules;

import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.annotation.RunIf;
import dev.colonnade.annotation.With;
import dev.colonnade.sample.arena.data.BoutMut;
import dev.colonnade.sample.arena.data.Enemy;
import dev.colonnade.sample.arena.data.Explosive;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.King;
import dev.colonnade.sample.arena.data.Look;
import dev.colonnade.sample.arena.data.Loot;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Score;
import dev.colonnade.sample.arena.data.ScoreMut;
import dev.colonnade.sample.arena.data.Slain;
import dev.colonnade.sample.arena.data.Splits;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.data.Velocity;
import dev.colonnade.system.System;

/** What follows from a death, whatever caused it. */
public final class Deaths {
    private static final int HEART_BONUS = 1000;

    private Deaths() {}

    @System(flush = true)
    @With(Slain.class)
    static void reward(Enemy enemy, Place place, ScoreMut score, Effects effects) {
        int points = enemy.bounty() * score.get().multiplier();
        score.set(new Score(score.points() + points, score.kills() + 1, score.streak() + 1));
        effects.caption(place, String.valueOf(points));
    }

    @System
    @With(Slain.class)
    static void split(Splits splits, Place place, Bestiary bestiary) {
        for (int piece = 0; piece < splits.pieces(); piece++) {
            float angle = (float) (2 * Math.PI * piece / splits.pieces());
            bestiary.slime()
                    .with(place.moved(angle, 0.35f))
                    .with(Velocity.along(angle, 7))
                    .spawn();
        }
    }

    @System
    @With(Slain.class)
    static void explode(Explosive explosive, Place place, Effects effects) {
        effects.blast(place, explosive.radius());
    }

    @System
    @With(Slain.class)
    static void drop(Loot loot, Place place, Rng rng, Supplies supplies) {
        if (rng.nextFloat() < loot.chance()) {
            supplies.dropAny(place);
        }
    }

    @System
    @With({Slain.class, King.class})
    @RunIf(value = "playing", in = Conditions.class)
    static void win(Place place, Query<Heroes> heroes, BoutMut bout, ScoreMut score, Effects effects) {
        bout.outcome(Outcome.WON);
        score.points(score.points() + HEART_BONUS * heroes.single().health().points());
        effects.blast(place, 2 * Stadium.WIDTH);
    }

    @System
    @With(Slain.class)
    static void bury(Entity self, Place place, Look look, Despawner despawner, Effects effects) {
        effects.sparks(place, look.figure(), Math.round(7 * look.size()));
        effects.tremble(0.04f * look.size());
        despawner.despawn(self);
    }
}
