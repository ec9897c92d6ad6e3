package dev.colonnade.benchmarks.games.events;

import dev.colonnade.benchmarks.model.Field;

/** Whom each entity attacks, and how hard. Damage varies, so that a hit on the wrong target changes the result. */
final class Attacks {
    private Attacks() {}

    static int[] targets(int entities) {
        return Field.shuffled(entities);
    }

    static int damage(int attacker) {
        return 1 + attacker % 9;
    }
}
