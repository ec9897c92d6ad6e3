package dev.colonnade.benchmarks.games.tags;

/** The rules that every contender shares. A mob has four gauges, and a seed that decides its tags. */
final class Mobs {
    static final int GAUGES = 4;
    static final int TAGS = 10;
    static final int FLIPPED_TAGS = 3;
    static final float DT = 0.5f;

    private Mobs() {}

    /** Rates differ, so that a system which reads the wrong gauge or the wrong mob changes the result. */
    static float rate(int mob, int gauge) {
        return 1 + gauge + GAUGES * (mob % 5);
    }

    static boolean startsWith(int seed, int tag) {
        return ((seed >> tag) & 1) != 0;
    }

    /** Each tag that flips has six bits of the seed, which pick one tick in 64. */
    static boolean flips(int seed, int tag, int tick) {
        return (((seed >> (TAGS + 6 * tag)) + tick) & 63) == 0;
    }
}
