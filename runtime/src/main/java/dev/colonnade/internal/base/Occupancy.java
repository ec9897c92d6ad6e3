package dev.colonnade.internal.base;

import java.util.Arrays;

/**
 * Knows which blocks of an array by entity index are in use. Such an array stays as long as the largest crowd made it,
 * and with this a pass over it skips what the crowd has left.
 */
public final class Occupancy {
    /** What {@link #nextUsed} returns after the last block. */
    public static final int END = Integer.MAX_VALUE;

    private static final int BLOCK_SHIFT = 6;
    private static final int WORD_SHIFT = 12;

    /** The number of uses in each block. */
    private int[] counts = {};

    /** A bit for each block whose count is not 0. */
    private long[] used = {};

    /** Sizes it for the indexes below a limit, which all uses must be. Only this allocates. */
    public void resize(int limit) {
        long[] words = Arrays.copyOf(used, (limit >>> WORD_SHIFT) + 1);
        counts = Arrays.copyOf(counts, (limit >>> BLOCK_SHIFT) + 1);
        used = words;
    }

    /** Counts a use of an index, which may have several. */
    public void add(int index) {
        int block = index >>> BLOCK_SHIFT;
        if (counts[block]++ == 0) {
            used[index >>> WORD_SHIFT] |= 1L << block;
        }
    }

    public void remove(int index) {
        int block = index >>> BLOCK_SHIFT;
        if (--counts[block] == 0) {
            used[index >>> WORD_SHIFT] &= ~(1L << block);
        }
    }

    /** Returns the first index from one on that lies in a block in use, or {@link #END}. */
    public int nextUsed(int from) {
        return next(from, 0, END);
    }

    /** Returns the first index from one on that lies in no block in use, or a limit if that is lower. */
    public int nextUnused(int from, int limit) {
        return Math.min(limit, next(from, -1, limit));
    }

    private int next(int from, long flip, int otherwise) {
        long wanted = -1L << (from >>> BLOCK_SHIFT);
        for (int word = from >>> WORD_SHIFT; word < used.length; word++, wanted = -1) {
            long found = (used[word] ^ flip) & wanted;
            if (found != 0) {
                return Math.max(from, word << WORD_SHIFT | Long.numberOfTrailingZeros(found) << BLOCK_SHIFT);
            }
        }
        return otherwise;
    }

    public void clear() {
        for (int word = 0; word < used.length; word++) {
            if (used[word] != 0) {
                Arrays.fill(counts, word * Long.SIZE, Math.min(counts.length, (word + 1) * Long.SIZE), 0);
                used[word] = 0;
            }
        }
    }

    /** Becomes a copy of another, for all of whose uses it has room. */
    public void copyFrom(Occupancy other) {
        clear();
        for (int word = 0; word < other.used.length; word++) {
            if (other.used[word] != 0) {
                int first = word * Long.SIZE;
                int blocks = Long.SIZE - Long.numberOfLeadingZeros(other.used[word]);
                System.arraycopy(other.counts, first, counts, first, blocks);
                used[word] = other.used[word];
            }
        }
    }
}
