package dev.colonnade.sample.arena.rules;

import dev.colonnade.sample.arena.data.Bout;
import dev.colonnade.sample.arena.data.Outcome;

/** The conditions that {@code @RunIf} names. */
public final class Conditions {
    private Conditions() {}

    public static boolean playing(Bout bout) {
        return bout.outcome() == Outcome.PLAYING;
    }
}
