package dev.colonnade.worlds.model;

import dev.colonnade.Query;
import dev.colonnade.Rng;
import dev.colonnade.annotation.AnyOf;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Without;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Mood;
import dev.colonnade.worlds.model.Realm.Warm;
import java.util.Optional;

/** Systems that are mostly independent of {@link Motion}. */
@Inline
final class Weather {
    private Weather() {}

    @System
    static Heat cool(Heat heat, Rng rng) {
        return new Heat(heat.degrees() - rng.nextDouble());
    }

    @System
    static Heat spread(Heat heat, Query<Warm> others, Rng rng) {
        return new Heat(
                (heat.degrees() + others.row(rng.nextInt(others.size())).heat().degrees()) / 2);
    }

    @System
    static void age(TraitsMut traits, Optional<Label> label) {
        traits.age((short) (traits.age() + 1));
        traits.bold(label.isPresent() && label.get().mood() == Mood.WILD);
    }

    @System
    @AnyOf({Heat.class, Frozen.class})
    static void scorch(Optional<HealthMut> health) {
        health.ifPresent(hurt -> hurt.points(hurt.points() - 1));
    }

    @System
    @Despawns
    @Without(Health.class)
    static boolean fade(Heat heat) {
        return !(heat.degrees() > 0);
    }
}
