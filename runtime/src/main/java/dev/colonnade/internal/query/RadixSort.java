package dev.colonnade.internal.query;

import java.util.Arrays;

/** A stable sort of numbers that are not negative by some of their bits, lowest digit first. */
final class RadixSort {
    private static final int[] NONE = {};

    // Wide digits save passes, but only many numbers repay clearing and summing their counts.
    private static final int NARROW = 8;
    private static final int WIDE = 11;
    private static final int MANY = 1 << 12;

    /** Up to so many are sorted by insertion. */
    private static final int FEW = 32;

    private int[] starts = NONE;

    /** Returns the bits in which the numbers at the start of an array differ. */
    static long varyingBits(long[] values, int count) {
        long first = count > 0 ? values[0] : 0;
        long varying = 0;
        for (int i = 1; i < count; i++) {
            varying |= values[i] ^ first;
        }
        return varying;
    }

    /** Returns how often a sort goes over the numbers. */
    static int passes(long bits, int count) {
        return passesAt(count < MANY ? NARROW : WIDE, bits);
    }

    /** Sorts the start of {@code values}, and returns the one of the two arrays that holds the result. */
    long[] sort(long[] values, long[] spare, int count, long bits) {
        if (count <= FEW) {
            sortByInsertion(values, count, bits);
            return values;
        }
        int width = NARROW;
        while (passesAt(width, bits) > passes(bits, count)) {
            width++;
        }
        long[] from = values;
        long[] to = spare;
        for (long left = bits; left != 0; left = withoutDigit(width, left)) {
            sortByDigit(from, to, count, Long.numberOfTrailingZeros(left), (1 << width) - 1);
            long[] result = to;
            to = from;
            from = result;
        }
        return from;
    }

    /** Precedes a sort of at most some numbers, which then allocates nothing. */
    void makeRoom(int count) {
        int digits = 1 << (count < MANY ? NARROW : WIDE);
        if (starts.length < digits) {
            starts = new int[digits];
        }
    }

    private static void sortByInsertion(long[] values, int count, long bits) {
        for (int i = 1; i < count; i++) {
            long value = values[i];
            int at = i;
            for (; at > 0 && (values[at - 1] & bits) > (value & bits); at--) {
                values[at] = values[at - 1];
            }
            values[at] = value;
        }
    }

    private static int passesAt(int width, long bits) {
        int passes = 0;
        for (long left = bits; left != 0; left = withoutDigit(width, left)) {
            passes++;
        }
        return passes;
    }

    private static long withoutDigit(int width, long bits) {
        return bits & -1L << width << Long.numberOfTrailingZeros(bits);
    }

    private void sortByDigit(long[] from, long[] to, int count, int shift, int mask) {
        int[] next = starts;
        Arrays.fill(next, 0, mask + 1, 0);
        for (int i = 0; i < count; i++) {
            next[(int) (from[i] >>> shift) & mask]++;
        }
        for (int digit = 0, start = 0; digit <= mask; digit++) {
            int members = next[digit];
            next[digit] = start;
            start += members;
        }
        for (int i = 0; i < count; i++) {
            long value = from[i];
            to[next[(int) (value >>> shift) & mask]++] = value;
        }
    }
}
