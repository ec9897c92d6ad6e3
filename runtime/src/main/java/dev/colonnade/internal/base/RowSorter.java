package dev.colonnade.internal.base;

import java.util.Arrays;

/** A stable radix sort of rows by unsigned keys, in buffers that it keeps. */
public final class RowSorter {
    private static final int DIGIT_BITS = 8;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private int size;

    private long[] keys = {};
    private long[] slots = {};
    private long[] spareKeys = {};
    private long[] spareSlots = {};
    private int[] starts = {};

    public int size() {
        return size;
    }

    public void clear(int rows) {
        size = 0;
        if (rows > keys.length) {
            int capacity = Growth.steady(keys.length, rows);
            starts = new int[DIGIT_MASK + 1];
            slots = new long[capacity];
            spareKeys = new long[capacity];
            spareSlots = new long[capacity];
            keys = new long[capacity];
        }
    }

    public void add(long key, long slot) {
        keys[size] = key;
        slots[size++] = slot;
    }

    public long slot(int position) {
        return slots[position];
    }

    public void sort() {
        long varying = 0;
        for (int i = 1; i < size; i++) {
            varying |= keys[i] ^ keys[0];
        }
        for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
            if ((varying >>> shift & DIGIT_MASK) != 0) {
                sortByDigit(shift);
            }
        }
    }

    private void sortByDigit(int shift) {
        long[] fromKeys = keys;
        long[] fromSlots = slots;
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (fromKeys[i] >>> shift) & DIGIT_MASK]++;
        }
        for (int digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            int at = starts[(int) (fromKeys[i] >>> shift) & DIGIT_MASK]++;
            spareKeys[at] = fromKeys[i];
            spareSlots[at] = fromSlots[i];
        }
        keys = spareKeys;
        slots = spareSlots;
        spareKeys = fromKeys;
        spareSlots = fromSlots;
    }
}
