package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Despawns its entity once the age, in ticks, reaches the span. */
@Component
public record Lifetime(int age, int span) {
    public static Lifetime of(int ticks) {
        return new Lifetime(0, ticks);
    }

    /** Runs from 0 to 1. */
    public float progress() {
        return (float) age / span;
    }
}
