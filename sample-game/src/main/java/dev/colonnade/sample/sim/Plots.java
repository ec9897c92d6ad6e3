package dev.colonnade.sample.sim;

import dev.colonnade.Rows;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.sample.sim.data.PositionColumns;
import dev.colonnade.sample.sim.data.Terrain;
import java.util.Arrays;

/** Which squares of land hold a plant. A seed takes root only in an empty one. */
@Scratch
public final class Plots {
    static final float SIZE = 32;

    private Cells cells = Cells.ONE;
    private boolean[] taken = new boolean[1];

    Plots() {}

    void clear(Terrain terrain) {
        cells = Cells.of(terrain, SIZE);
        if (taken.length != cells.count()) {
            taken = new boolean[cells.count()];
        }
        Arrays.fill(taken, false);
    }

    boolean isTaken(float x, float y) {
        return taken[cells.at(x, y)];
    }

    void take(float x, float y) {
        taken[cells.at(x, y)] = true;
    }

    void takeAll(Rows rows, PositionColumns position) {
        float[] x = position.x();
        float[] y = position.y();
        for (int row = rows.from(), to = rows.to(); row < to; row++) {
            take(x[row], y[row]);
        }
    }
}
