package dev.colonnade.sample.arena.rules;

import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Inline;
import dev.colonnade.sample.arena.data.HealthMut;
import dev.colonnade.sample.arena.data.Lifetime;
import dev.colonnade.sample.arena.data.LifetimeMut;
import dev.colonnade.sample.arena.data.Shake;
import dev.colonnade.system.System;

/** Counts down all that wears off. */
@Inline
public final class Timers {
    private Timers() {}

    @System
    static void age(LifetimeMut lifetime) {
        lifetime.age(lifetime.age() + 1);
    }

    @System
    @Despawns
    static boolean expire(Lifetime lifetime) {
        return lifetime.age() >= lifetime.span();
    }

    @System
    static void recover(HealthMut health) {
        health.flash(Math.max(0, health.flash() - 1));
    }

    @System
    static Shake settle(Shake shake) {
        return new Shake(shake.reach() < 0.01f ? 0 : shake.reach() * 0.88f);
    }
}
