package dev.colonnade.sample.sim;

import dev.colonnade.Time;

/** Spreads costly decisions over several ticks, with an even share of the entities in each. */
final class Turns {
    private Turns() {}

    /** Returns true for an entity once in {@code period} ticks, which must be a power of two. */
    static boolean isDue(long id, Time time, int period) {
        return ((id + time.tick()) & (period - 1)) == 0;
    }
}
