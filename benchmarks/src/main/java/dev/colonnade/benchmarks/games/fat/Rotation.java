package dev.colonnade.benchmarks.games.fat;

import dev.colonnade.benchmarks.model.Field;
import java.util.Arrays;

/** Deals the entities into twenty random groups, and passes the tag from each group to the next. */
final class Rotation {
    private static final int GROUPS = 20;

    private final int[][] groups = new int[GROUPS][];
    private int holder;

    Rotation(int entities) {
        int[] shuffled = Field.shuffled(entities);
        int size = entities / GROUPS;
        Arrays.setAll(groups, group -> Arrays.copyOfRange(shuffled, group * size, (group + 1) * size));
    }

    /** Returns the group whose turn it is. Before the first pass, it does not have the tag yet. */
    int[] holders() {
        return groups[holder];
    }

    /** Moves on to the next group, and returns it. */
    int[] pass() {
        holder = (holder + 1) % GROUPS;
        return groups[holder];
    }
}
