package dev.colonnade.benchmarks.games.index;

/** How many of the entities change cell in a tick. */
public enum Movers {
    ALL(0),
    ONE_IN_64(63),
    NONE(-1);

    /** An entity moves in the ticks for which these bits of its count are zero. A negative mask stops it. */
    final int mask;

    Movers(int mask) {
        this.mask = mask;
    }
}
