package dev.colonnade.internal.query;

import dev.colonnade.internal.base.Growth;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A stable sort of rows by unsigned keys, in buffers that it keeps. It repairs the order of its last sort where that is
 * cheaper than starting again. That order is only a hint: the result depends on the keys alone.
 *
 * <p>A row's <em>ordinal</em> counts the rows that were added before it. What is sorted is an <em>entry</em> for each
 * row, which is never negative: the bits in which the keys differ, above the ordinal. So no two entries are equal, and
 * ties need no care.
 */
public final class RowSorter {
    private static final long[] NONE = {};
    private static final int MAX_PAUSE = 15;

    /** The lowest bit of a {@code double} that one widened from a {@code float} can have. */
    private static final long FLOAT_UNIT = 1L << 29;

    private final RadixSort radix = new RadixSort();
    private final OrderRepair repair = new OrderRepair(radix);

    // The rows that are being added, and those of the last sort.
    private SlotRuns added = new SlotRuns();
    private SlotRuns sorted = new SlotRuns();

    /** By ordinal. */
    private long[] keys = NONE;

    private long[] entries = NONE;
    private long[] spare = NONE;
    private boolean[] placed = {};
    private int ordinalMask;

    // A repair that fails is wasted, so after each failure in a row, more sorts go without one.
    private int pause;
    private int nextPause;

    /** Returns a row's unsigned key, by the one function that is given. */
    public static <R> long keyOf(
            R row,
            @Nullable ToIntFunction<? super R> intKey,
            @Nullable ToLongFunction<? super R> longKey,
            @Nullable ToDoubleFunction<? super R> doubleKey) {
        if (intKey != null) {
            return intKey.applyAsInt(row) - (long) Integer.MIN_VALUE;
        }
        if (longKey != null) {
            return longKey.applyAsLong(row) ^ Long.MIN_VALUE;
        }
        return keyOf(Objects.requireNonNull(doubleKey).applyAsDouble(row));
    }

    /** Returns a key that is in the order of {@link Double#compare}. */
    static long keyOf(double value) {
        long bits = Double.doubleToLongBits(value);
        long sign = bits >> 63;
        // Negating, unlike inverting, keeps the low bits of a float at zero, where they need no sorting.
        return (bits ^ (sign | Long.MIN_VALUE)) + (sign & (1 - FLOAT_UNIT));
    }

    /** Begins a sort of at most some rows. */
    public void clear(int rows) {
        if (rows > keys.length) {
            // After a trim, the last sort may have had more rows than there is room for.
            int capacity = Growth.steady(keys.length, Math.max(rows, size()));
            entries = Arrays.copyOf(entries, capacity);
            spare = new long[capacity];
            placed = new boolean[capacity];
            radix.makeRoom(capacity);
            repair.makeRoom(capacity);
            keys = new long[capacity];
        }
        added.clear(rows);
    }

    /**
     * Adds one or more neighbouring rows, and returns the ordinal of the first. The hint is of use if each table's rows
     * come together and in ascending order; any may be left out.
     */
    public int add(long firstSlot, int count) {
        return added.add(firstSlot, count);
    }

    public void setKey(int ordinal, long key) {
        keys[ordinal] = key;
    }

    /** Returns how many rows the last sort had. */
    public int size() {
        return sorted.size();
    }

    public long slot(int position) {
        return sorted.slot((int) entries[position] & ordinalMask);
    }

    /** Sorts rows that are likely to be in nearly the order of the last sort. */
    public void sort() {
        sort(false);
    }

    /** Sorts rows that are likely to have been added in nearly the right order. */
    public void sortAsAdded() {
        sort(true);
    }

    /** Hands back all but the result of the last sort. */
    void trim() {
        entries = Arrays.copyOf(entries, size());
        keys = NONE;
        spare = NONE;
        placed = new boolean[0];
        added = new SlotRuns();
        sorted.trim();
        repair.makeRoom(0);
    }

    private void sort(boolean asAdded) {
        added.finish();
        int size = added.size();
        long varying = RadixSort.varyingBits(keys, size);
        int ordinalBits = Integer.SIZE - Integer.numberOfLeadingZeros(size);
        int top = Long.SIZE - Long.numberOfLeadingZeros(varying);
        // Of keys that are too wide for an entry, it holds the upper part.
        int shift = Math.max(Long.numberOfTrailingZeros(varying) % Long.SIZE, top + ordinalBits - (Long.SIZE - 1));
        long upper = varying & -1L << shift;
        long lower = varying ^ upper;

        int passes = RadixSort.passes(varying, size);
        boolean repairs = takeHint(asAdded, passes);
        SlotRuns last = sorted;
        sorted = added;
        added = last;
        ordinalMask = (1 << ordinalBits) - 1;
        if (repairs && repair(upper, lower, passes)) {
            return;
        }
        orderAsAdded(size);
        sortBy(lower);
        sortBy(upper);
    }

    private void orderAsAdded(int size) {
        for (int i = 0; i < size; i++) {
            entries[i] = i;
        }
    }

    /** Returns whether a repair may beat a radix sort of some passes. If so, the entries hold the order to repair. */
    private boolean takeHint(boolean asAdded, int passes) {
        if (pause > 0) {
            pause--;
            return false;
        }
        if (asAdded) {
            orderAsAdded(added.size());
        }
        if (asAdded || added.isSameAs(sorted)) {
            return passes > 1;
        }
        return passes > 2 && sorted.size() > added.size() / 2 && carryOver();
    }

    /**
     * Makes the entries hold the ordinal of each added row once: first those whose slots the last sort had, in its
     * order. Returns whether these are most.
     */
    private boolean carryOver() {
        int size = added.size();
        added.findAll(sorted, spare);
        Arrays.fill(placed, 0, size, false);
        int kept = 0;
        for (int i = 0; i < sorted.size(); i++) {
            int ordinal = (int) spare[(int) entries[i] & ordinalMask];
            if (ordinal >= 0 && !placed[ordinal]) {
                placed[ordinal] = true;
                entries[kept++] = ordinal;
            }
        }
        for (int ordinal = 0, end = kept; end < size; ordinal++) {
            if (!placed[ordinal]) {
                entries[end++] = ordinal;
            }
        }
        return kept > size / 2;
    }

    private boolean repair(long upper, long lower, int passes) {
        int descents = fill(upper);
        boolean repaired = repair.sort(entries, spare, size(), descents, passes) && (lower == 0 || repairTies());
        pause = repaired ? 0 : nextPause;
        nextPause = repaired ? 0 : Math.min(MAX_PAUSE, 2 * nextPause + 1);
        return repaired;
    }

    /** Sorts the entries that agree in the upper part of their keys by the whole, unless they are too many. */
    private boolean repairTies() {
        int size = size();
        int budget = size;
        for (int i = 1; i < size && budget >= 0; i++) {
            long entry = entries[i];
            int at = i;
            for (; at > 0 && (entries[at - 1] ^ entry) <= ordinalMask && hasGreaterKey(entries[at - 1], entry); at--) {
                entries[at] = entries[at - 1];
            }
            entries[at] = entry;
            budget -= i - at;
        }
        return budget >= 0;
    }

    private boolean hasGreaterKey(long entry, long other) {
        return Long.compareUnsigned(keys[(int) entry & ordinalMask], keys[(int) other & ordinalMask]) > 0;
    }

    /** Sorts the entries stably by some bits of their keys. */
    private void sortBy(long bits) {
        if (bits != 0) {
            fill(bits);
            long inEntry = bits >>> Long.numberOfTrailingZeros(bits) << Integer.bitCount(ordinalMask);
            if (radix.sort(entries, spare, size(), inEntry) == spare) {
                long[] result = spare;
                spare = entries;
                entries = result;
            }
        }
    }

    /** Puts some bits of each entry's key above its ordinal, and returns how many are then less than the one before. */
    private int fill(long bits) {
        long[] all = entries;
        long[] byOrdinal = keys;
        int mask = ordinalMask;
        int down = Long.numberOfTrailingZeros(bits);
        int up = Integer.bitCount(mask);
        long before = 0;
        long descents = 0;
        for (int i = 0, size = size(); i < size; i++) {
            int ordinal = (int) all[i] & mask;
            long entry = (byOrdinal[ordinal] & bits) >>> down << up | ordinal;
            all[i] = entry;
            descents += (entry - before) >>> 63;
            before = entry;
        }
        return (int) descents;
    }
}
