package dev.colonnade.sample.sim.data;

import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Resource;

/** The map, from the origin to its width and height. */
@Resource
@Inline
public record Terrain(Level level, float width, float height) {
    private static final float MAX_SIDE = 1 << 19;

    public Terrain {
        // A save is text that anyone can edit, and grids are sized from these.
        if (level == null || !(width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE)) {
            throw new IllegalArgumentException("a map needs a level, and sides from 1 to " + (int) MAX_SIDE);
        }
    }

    /** Returns whether a point is on the map. */
    public boolean contains(float x, float y) {
        return x >= 0 && x <= width && y >= 0 && y <= height;
    }
}
