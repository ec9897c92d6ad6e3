package dev.colonnade.sample.sim;

import dev.colonnade.sample.sim.data.Terrain;

/** Divides a map into squares, numbered row by row. A point off the map counts in the square nearest to it. */
record Cells(float perUnit, int columns, int rows) {
    /** One cell for everything, until there is a map. */
    static final Cells ONE = new Cells(0, 1, 1);

    static Cells of(Terrain terrain, float size) {
        float perUnit = 1 / size;
        return new Cells(perUnit, (int) (terrain.width() * perUnit) + 1, (int) (terrain.height() * perUnit) + 1);
    }

    int count() {
        return columns * rows;
    }

    int at(float x, float y) {
        return row(y) * columns + column(x);
    }

    int column(float x) {
        return clamp((int) (x * perUnit), columns);
    }

    int row(float y) {
        return clamp((int) (y * perUnit), rows);
    }

    // Nearly every point is on the map, so a branch costs less than Math.min and Math.max.
    private static int clamp(int index, int count) {
        if (index >= 0 && index < count) {
            return index;
        }
        return index < 0 ? 0 : count - 1;
    }
}
