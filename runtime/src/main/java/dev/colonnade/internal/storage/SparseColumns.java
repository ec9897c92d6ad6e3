package dev.colonnade.internal.storage;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @Sparse} component in one table: columns that are as long as the table's, and a bit for each row that holds
 * it. Other rows hold no objects, and the bits past the table's last row are clear.
 */
public final class SparseColumns {
    final int component;
    final Columns<?> values;
    long[] bits;

    SparseColumns(int component, RecordType<?> type, int capacity) {
        this.component = component;
        values = new Columns<>(type, capacity);
        bits = new long[words(capacity)];
        values.showHolders(bits);
    }

    /** Returns how many words hold a bit for each of so many rows. */
    public static int words(int rows) {
        return (rows + 63) >>> 6;
    }

    /** Returns the bits of a word whose rows lie in {@code [from, to)}. The word must overlap that range. */
    public static long within(int word, int from, int to) {
        long low = word == from >>> 6 ? -1L << from : -1L;
        return word == (to - 1) >>> 6 ? low & -1L >>> -to : low;
    }

    boolean has(int row) {
        return (bits[row >>> 6] & 1L << row) != 0;
    }

    boolean isEmpty() {
        for (long word : bits) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first row of {@code [from, to)} that holds it, or that does not, or else {@code to}. */
    int next(boolean holding, int from, int to) {
        for (int word = from >>> 6; from < to && word << 6 < to; word++) {
            long found = (holding ? bits[word] : ~bits[word]) & within(word, from, to);
            if (found != 0) {
                return word << 6 | Long.numberOfTrailingZeros(found);
            }
        }
        return to;
    }

    void put(int row, Columns<?> source, int sourceRow) {
        source.copyTo(sourceRow, values, row, 1);
        bits[row >>> 6] |= 1L << row;
    }

    void remove(int row) {
        bits[row >>> 6] &= ~(1L << row);
        values.release(row, row + 1);
    }

    /** Says whether a range of rows holds it. It leaves their values alone. */
    void mark(int from, int to, boolean holding) {
        for (int word = from >>> 6; from < to && word << 6 < to; word++) {
            long range = within(word, from, to);
            bits[word] = holding ? bits[word] | range : bits[word] & ~range;
        }
    }

    void release(int from, int to) {
        mark(from, to, false);
        values.release(from, to);
    }

    /** Makes a range of rows hold what a range of another table does, which may be nothing. */
    void copyFrom(EntityTable source, int sourceRow, int row, int count) {
        Columns<?> from = source.findColumns(component);
        if (from == null) {
            release(row, row + count);
            return;
        }
        from.copyTo(sourceRow, values, row, count);
        SparseColumns holders = source.sparse(component);
        if (holders == null) {
            mark(row, row + count, true);
            return;
        }
        int done = ((row | sourceRow) & 63) == 0 ? count & -64 : 0;
        System.arraycopy(holders.bits, sourceRow >>> 6, bits, row >>> 6, done >>> 6);
        for (; done < count; done++) {
            mark(row + done, row + done + 1, holders.has(sourceRow + done));
        }
    }

    /** Takes a row out, to a row of another table unless that is null, and fills the hole from the last row. */
    void takeOut(int row, int last, @Nullable EntityTable target, int targetRow) {
        if (has(row)) {
            if (target != null) {
                Objects.requireNonNull(target.sparse(component)).put(targetRow, values, row);
            }
            remove(row);
        }
        if (has(last)) {
            put(row, values, last);
            remove(last);
        }
    }

    void resize(int capacity, int keptRows) {
        long[] resized = Arrays.copyOf(bits, words(capacity));
        values.resize(capacity, keptRows);
        bits = resized;
        values.showHolders(bits);
    }
}
