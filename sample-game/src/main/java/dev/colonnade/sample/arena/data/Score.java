package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Resource;

/** The points so far. The streak counts the kills since the hero was last hurt. */
@Resource
public record Score(int points, int kills, int streak) {
    public static final int KILLS_PER_MULTIPLE = 10;
    public static final int MAX_MULTIPLIER = 8;

    public int multiplier() {
        return Math.min(MAX_MULTIPLIER, 1 + streak / KILLS_PER_MULTIPLE);
    }
}
