package dev.colonnade.internal.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Puts the cells of one column after another in the same new order. It reads all that move into a buffer and then
 * writes them back, so no read waits for another and the writes are in order.
 */
public final class CellShuffle {
    // Step i brings the cell of row sources[i] to row targets[i].
    private int[] sources = {};
    private int[] targets = {};
    private int count;

    private long[] bits = {};
    private @Nullable Object[] objects = {};

    /** Prepares to give each row {@code i} the cell of row {@code order[i]}, and returns how many rows change. */
    public int plan(int[] order, int size) {
        int moved = 0;
        for (int row = 0; row < size; row++) {
            moved += order[row] == row ? 0 : 1;
        }
        if (moved > sources.length) {
            // Room for every row, since the next order may move more of them.
            int capacity = order.length;
            bits = new long[capacity];
            objects = new Object[capacity];
            targets = new int[capacity];
            sources = new int[capacity];
        }
        count = 0;
        for (int row = 0; count < moved; row++) {
            if (order[row] != row) {
                sources[count] = order[row];
                targets[count++] = row;
            }
        }
        return moved;
    }

    /** Returns the row that a step writes. */
    public int target(int step) {
        return targets[step];
    }

    void apply(float[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = Float.floatToRawIntBits(cells[sources[i]]);
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = Float.intBitsToFloat((int) bits[i]);
        }
    }

    void apply(int[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = cells[sources[i]];
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = (int) bits[i];
        }
    }

    public void apply(long[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = cells[sources[i]];
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = bits[i];
        }
    }

    void apply(double[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = Double.doubleToRawLongBits(cells[sources[i]]);
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = Double.longBitsToDouble(bits[i]);
        }
    }

    void apply(boolean[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = cells[sources[i]] ? 1 : 0;
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = bits[i] != 0;
        }
    }

    void apply(byte[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = cells[sources[i]];
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = (byte) bits[i];
        }
    }

    void apply(short[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = cells[sources[i]];
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = (short) bits[i];
        }
    }

    void apply(char[] cells) {
        for (int i = 0; i < count; i++) {
            bits[i] = cells[sources[i]];
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = (char) bits[i];
        }
    }

    void apply(@Nullable Object[] cells) {
        for (int i = 0; i < count; i++) {
            objects[i] = cells[sources[i]];
        }
        for (int i = 0; i < count; i++) {
            cells[targets[i]] = objects[i];
        }
        Arrays.fill(objects, 0, count, null);
    }
}
