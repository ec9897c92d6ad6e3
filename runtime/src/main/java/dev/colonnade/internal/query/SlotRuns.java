package dev.colonnade.internal.query;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.Arrays;

/**
 * A list of slots, kept as runs of neighbouring rows. A sorted walk reads it in no order, and this form stays in the
 * first-level cache. A slot's <em>ordinal</em> is its place in the list.
 */
final class SlotRuns {
    private static final int[] NO_INTS = {};
    private static final long[] NO_LONGS = {};

    private int size;
    private int runs;

    /** The slot that would extend the last run. */
    private long following;

    // By run: its first ordinal, and what an ordinal in it lacks of its slot. The size follows the last start.
    private int[] starts = NO_INTS;
    private long[] offsets = NO_LONGS;

    // By 64 ordinals: a bit for each that starts a run, and the last run that starts before them.
    private long[] startBits = NO_LONGS;
    private int[] runBefore = NO_INTS;

    /** By table number: its first run. For a table that has none, it may be any number. */
    private int[] firstRuns = NO_INTS;

    int size() {
        return size;
    }

    /** Empties the list, and makes room for some slots. */
    void clear(int slots) {
        size = 0;
        runs = 0;
        following = -1;
        if (words(slots) > startBits.length) {
            runBefore = new int[Growth.steady(startBits.length, words(slots))];
            startBits = new long[runBefore.length];
        }
    }

    /** Adds a slot and those after it, and returns its ordinal. */
    int add(long slot, int count) {
        if (slot != following) {
            startRun(slot);
        }
        following = slot + count;
        size += count;
        return size - count;
    }

    private void startRun(long slot) {
        if (runs == offsets.length) {
            starts = Arrays.copyOf(starts, Growth.steady(runs, runs + 1) + 1);
            offsets = Arrays.copyOf(offsets, starts.length - 1);
        }
        int table = EntityIndex.table(slot);
        if (table >= firstRuns.length) {
            firstRuns = Arrays.copyOf(firstRuns, Growth.steady(firstRuns.length, table + 1));
        }
        if (runs == 0 || table != tableOf(runs - 1)) {
            firstRuns[table] = runs;
        }
        starts[runs] = size;
        offsets[runs++] = slot - size;
    }

    /** Follows the last {@link #add}, and precedes any read. */
    void finish() {
        Arrays.fill(startBits, 0, words(size), 0);
        for (int run = 0; run < runs; run++) {
            startBits[starts[run] >>> 6] |= 1L << starts[run];
        }
        for (int word = 0, run = -1; word < words(size); word++) {
            runBefore[word] = run;
            run += Long.bitCount(startBits[word]);
        }
        if (runs > 0) {
            starts[runs] = size;
        }
    }

    long slot(int ordinal) {
        int run = runs == 1 ? 0 : runBefore[ordinal >>> 6] + Long.bitCount(startBits[ordinal >>> 6] << ~ordinal);
        return offsets[run] + ordinal;
    }

    /** Shrinks a finished list to fit. */
    void trim() {
        // Each pair is grown by the length of the one that shrinks first, in case memory runs out between them.
        offsets = Arrays.copyOf(offsets, runs);
        starts = Arrays.copyOf(starts, runs + 1);
        startBits = Arrays.copyOf(startBits, words(size));
        runBefore = Arrays.copyOf(runBefore, words(size));
    }

    boolean isSameAs(SlotRuns other) {
        boolean same = size == other.size && runs == other.runs;
        for (int run = 0; same && run < runs; run++) {
            same = starts[run] == other.starts[run] && offsets[run] == other.offsets[run];
        }
        return same;
    }

    /**
     * Writes, by ordinal of another list, the ordinal that its slot has here or -1. It may miss slots unless each table's
     * are together and ascending in both.
     */
    void findAll(SlotRuns other, long[] ordinals) {
        Arrays.fill(ordinals, 0, other.size, -1);
        int run = 0;
        for (int theirs = 0; theirs < other.runs; theirs++) {
            int table = other.tableOf(theirs);
            if (theirs == 0 || table != other.tableOf(theirs - 1)) {
                run = table < firstRuns.length ? firstRuns[table] : runs;
            }
            for (; run < runs && tableOf(run) == table; run++) {
                long end = Math.min(endSlot(run), other.endSlot(theirs));
                for (long slot = Math.max(firstSlot(run), other.firstSlot(theirs)); slot < end; slot++) {
                    ordinals[(int) (slot - other.offsets[theirs])] = slot - offsets[run];
                }
                if (endSlot(run) > end) {
                    // The rest of this run may meet their next.
                    break;
                }
            }
        }
    }

    private long firstSlot(int run) {
        return offsets[run] + starts[run];
    }

    private long endSlot(int run) {
        return offsets[run] + starts[run + 1];
    }

    private int tableOf(int run) {
        return EntityIndex.table(firstSlot(run));
    }

    private static int words(int slots) {
        return (slots + 63) >>> 6;
    }
}
