package dev.colonnade.benchmarks.games;

import java.util.Arrays;
import java.util.Random;

/** Random numbers that are the same for every contender and in every run. */
public final class Seeds {
    private Seeds() {}

    /** Returns 31 random bits for each entity. */
    public static int[] of(int entities) {
        Random random = new Random(2);
        int[] seeds = new int[entities];
        Arrays.setAll(seeds, i -> random.nextInt() >>> 1);
        return seeds;
    }
}
