package dev.colonnade.sample.sim;

import dev.colonnade.Rows;
import dev.colonnade.sample.sim.data.PositionColumns;
import dev.colonnade.sample.sim.data.Terrain;
import java.util.Arrays;

/**
 * Points sorted by the square cell that they stand in, to find neighbours.
 *
 * <p>It is a counting sort, so a row of cells is one run of memory. Fill it with {@link #clear}, {@link #add} or
 * {@link #addAll}, and {@link #sort}; after that any number of threads may search it.
 */
public class Grid {
    /** What {@link #nearest} returns when nothing is in range. */
    static final int NONE = -1;

    private final float cellSize;
    private Cells cells = Cells.ONE;
    private int size;

    // The points, in the order of adding.
    private long[] ids = {};
    private float[] xs = {};
    private float[] ys = {};

    /** For each point, first its cell and then its slot. */
    private int[] places = {};

    /** Two longs a slot, the packed position and then the id, so that both come in one cache line. */
    private long[] sorted = {};

    /** For each cell, the first of its slots. The next cell's entry is its end. */
    private int[] starts = new int[2];

    Grid(float cellSize) {
        this.cellSize = cellSize;
    }

    /** Empties the grid, and makes room for so many points. */
    final void clear(Terrain terrain, int capacity) {
        cells = Cells.of(terrain, cellSize);
        if (starts.length != cells.count() + 1) {
            starts = new int[cells.count() + 1];
        }
        if (capacity > ids.length) {
            int room = capacity + capacity / 2;
            ids = new long[room];
            xs = new float[room];
            ys = new float[room];
            places = new int[room];
            sorted = new long[2 * room];
        }
        size = 0;
    }

    final void add(long id, float x, float y) {
        ids[size] = id;
        xs[size] = x;
        ys[size] = y;
        size++;
    }

    final void addAll(Rows rows, PositionColumns position) {
        int from = rows.from();
        int count = rows.to() - from;
        System.arraycopy(position.x(), from, xs, size, count);
        System.arraycopy(position.y(), from, ys, size, count);
        for (int i = 0; i < count; i++) {
            ids[size + i] = rows.entity(from + i).id();
        }
        size += count;
    }

    /** Sorts in simple passes, which a CPU overlaps better than it does one loop that does it all. */
    final void sort() {
        findCells();
        countPoints();
        assignSlots();
        fillSlots();
    }

    private void findCells() {
        for (int point = 0; point < size; point++) {
            places[point] = cells.at(xs[point], ys[point]);
        }
    }

    /** Leaves the end of each cell in {@link #starts}. */
    private void countPoints() {
        Arrays.fill(starts, 0);
        for (int point = 0; point < size; point++) {
            starts[places[point]]++;
        }
        int total = 0;
        for (int cell = 0; cell < starts.length; cell++) {
            total += starts[cell];
            starts[cell] = total;
        }
    }

    private void assignSlots() {
        for (int point = 0; point < size; point++) {
            places[point] = --starts[places[point]];
        }
    }

    private void fillSlots() {
        for (int point = 0; point < size; point++) {
            int slot = places[point];
            sorted[2 * slot] = pack(xs[point], ys[point]);
            sorted[2 * slot + 1] = ids[point];
        }
    }

    /**
     * Returns the slot of the nearest point within a range, other than the one with the id {@code self}. Of several as
     * near, it is the one in the first cell, and of those the last that was added.
     */
    final int nearest(float x, float y, float range, long self) {
        int left = cells.column(x - range);
        int right = cells.column(x + range);
        int bottom = cells.row(y + range);
        int nearest = NONE;
        float least = range * range;
        for (int row = cells.row(y - range); row <= bottom; row++) {
            int end = starts[row * cells.columns() + right + 1];
            for (int slot = starts[row * cells.columns() + left]; slot < end; slot++) {
                float dx = x(slot) - x;
                float dy = y(slot) - y;
                float squared = dx * dx + dy * dy;
                if (squared < least && id(slot) != self) {
                    least = squared;
                    nearest = slot;
                }
            }
        }
        return nearest;
    }

    final float x(int slot) {
        return Float.intBitsToFloat((int) (sorted[2 * slot] >>> 32));
    }

    final float y(int slot) {
        return Float.intBitsToFloat((int) sorted[2 * slot]);
    }

    final long id(int slot) {
        return sorted[2 * slot + 1];
    }

    private static long pack(float x, float y) {
        return ((long) Float.floatToRawIntBits(x) << 32) | (Float.floatToRawIntBits(y) & 0xFFFFFFFFL);
    }
}
