package dev.colonnade.internal.query;

import dev.colonnade.internal.base.SortedLongs;

/**
 * Sorts numbers that are nearly in order and not negative, or gives up once a radix sort would be cheaper.
 *
 * <p>Those near their place are inserted. A <em>stray</em>, which is far from it, would make that quadratic, so strays
 * are sorted apart and merged in.
 */
final class OrderRepair {
    /** How many places a number may be from its own before it is a stray. */
    private static final int REACH = 32;

    // What work costs, compared with moving a number by one place. The first two are for every number.
    private static final int PASS_COST = 4;
    private static final int REPAIR_COST = 6;
    private static final int INSERTION_COST = 8;
    private static final int STRAY_COST = 32;

    /** How many numbers' share of the budget may be spent in advance, so that a bad beginning is not the end. */
    private static final int ADVANCE = 256;

    /** It gives up if more than one number in so many is a stray. */
    private static final int STRAY_SHARE = 4;

    private final RadixSort radix;
    private long[] straySpare = {};

    // Of the sort that is under way: how many numbers are in line, and how many are strays.
    private int kept;
    private int strays;

    OrderRepair(RadixSort radix) {
        this.radix = radix;
    }

    /** Precedes a sort of at most some numbers, which then allocates nothing. */
    void makeRoom(int count) {
        straySpare = new long[count / STRAY_SHARE];
    }

    /**
     * Sorts the start of {@code values} and returns true, or leaves nonsense there.
     *
     * @param descents how many are less than the one before
     * @param passes how many a radix sort would take
     */
    boolean sort(long[] values, long[] spare, int count, int descents, int passes) {
        if (descents == 0) {
            return true;
        }
        takeOutEarly(values, spare, count);
        long budget = (long) (PASS_COST * passes - REPAIR_COST) * count - (long) STRAY_COST * strays;
        if (budget < 0) {
            return false;
        }
        if (descents > count / 8) {
            smooth(values, kept);
        }
        if (!insert(values, spare, (double) budget / count) || strays > count / STRAY_SHARE) {
            return false;
        }
        long[] sortedStrays = radix.sort(spare, straySpare, strays, RadixSort.varyingBits(spare, strays));
        SortedLongs.merge(values, kept, sortedStrays, strays);
        return true;
    }

    /** Takes out the numbers that come far too early. It asks two later ones, since either may be such a stray too. */
    private void takeOutEarly(long[] values, long[] aside, int count) {
        int out = 0;
        int i = 0;
        for (; i < count - 2 * REACH; i++) {
            long value = values[i];
            if (value > values[i + REACH] || value > values[i + 2 * REACH]) {
                aside[out++] = value;
            } else {
                values[i - out] = value;
            }
        }
        System.arraycopy(values, i, values, i - out, count - i);
        kept = count - out;
        strays = out;
    }

    /**
     * Carries the four greatest numbers so far along, which puts right all that come up to four places late. It has no
     * branches, where insertion would mispredict one for each such number.
     */
    private static void smooth(long[] values, int count) {
        if (count < 4) {
            return;
        }
        for (int i = 1; i < 4; i++) {
            insertAt(values, i, values[i]);
        }
        long first = values[3];
        long second = values[2];
        long third = values[1];
        long fourth = values[0];
        for (int i = 4; i < count; i++) {
            long value = values[i];
            long gap = shortfall(first, value);
            first -= gap;
            value += gap;
            gap = shortfall(second, value);
            second -= gap;
            value += gap;
            gap = shortfall(third, value);
            third -= gap;
            value += gap;
            gap = shortfall(fourth, value);
            fourth -= gap;
            value += gap;
            values[i - 4] = value;
        }
        values[count - 4] = fourth;
        values[count - 3] = third;
        values[count - 2] = second;
        values[count - 1] = first;
    }

    /** Returns the difference of two numbers if it is negative, or else 0. {@link Math#min} may branch. */
    private static long shortfall(long value, long other) {
        long difference = value - other;
        return difference & difference >> 63;
    }

    /** Sorts by insertion, and takes out the numbers that come far too late. Returns false if that costs too much. */
    private boolean insert(long[] values, long[] aside, double budgetEach) {
        int count = kept;
        int end = 0;
        long greatest = 0;
        long cost = 0;
        for (int i = 0; i < count; i++) {
            long value = values[i];
            if (value >= greatest) {
                values[end++] = value;
                greatest = value;
                continue;
            }
            if (end > REACH && value < values[end - REACH]) {
                aside[strays++] = value;
                cost += STRAY_COST;
            } else {
                cost += INSERTION_COST + insertAt(values, end++, value);
            }
            if (cost > budgetEach * (i + ADVANCE + count / 16)) {
                return false;
            }
        }
        kept = end;
        return true;
    }

    /** Puts a number in order among those before a position, and returns how many it passed. */
    private static int insertAt(long[] values, int position, long value) {
        int at = position;
        for (; at > 0 && values[at - 1] > value; at--) {
            values[at] = values[at - 1];
        }
        values[at] = value;
        return position - at;
    }
}
