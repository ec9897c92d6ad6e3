package dev.colonnade.sample.sim;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;

/** Spreads costly decisions over several ticks, with an even share of the entities in each. */
@Inline
final class Turns {
    private Turns() {}

    /** Returns true for an entity once in {@code period} ticks, which must be a power of two. */
    static boolean isDue(Entity entity, Time time, int period) {
        return ((entity.id() + time.tick()) & (period - 1)) == 0;
    }
}
