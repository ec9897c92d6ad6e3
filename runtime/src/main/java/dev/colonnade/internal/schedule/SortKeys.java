package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.query.RowSorter;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.RowShuffle;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys that a {@code @SortsRows} system has returned. Rows move only once it has seen all of them. */
final class SortKeys {
    private final RowShuffle shuffle;
    private final RowSorter sorter = new RowSorter();
    private final List<EntityTable> tables = new ArrayList<>();

    /** By table, where its keys start. */
    private int[] starts = {};

    private @Nullable EntityTable last;
    private long[] keys = {};
    private int[] rows = {};
    private int count;
    private int[] order = {};

    SortKeys(Store store) {
        shuffle = new RowShuffle(store);
    }

    /** Forgets the keys, and makes room for so many. */
    void clear(int capacity) {
        tables.clear();
        last = null;
        count = 0;
        if (capacity > keys.length) {
            rows = new int[roomFor(capacity)];
            keys = new long[rows.length];
        }
    }

    void add(EntityTable table, int row, long key) {
        if (table != last) {
            begin(table);
        }
        keys[count] = key;
        rows[count++] = row;
    }

    private void begin(EntityTable table) {
        if (tables.size() == starts.length) {
            starts = Arrays.copyOf(starts, Growth.steady(starts.length, starts.length + 1));
        }
        starts[tables.size()] = count;
        tables.add(table);
        last = table;
    }

    /** Sorts the rows that have keys among themselves. The others, which a sparse filter left out, stay where they are. */
    void sortRows() {
        for (int i = 0; i < tables.size(); i++) {
            sort(tables.get(i), starts[i], i + 1 < tables.size() ? starts[i + 1] : count);
        }
        clear(0);
    }

    /** Sorts are often far apart, so buffers of the exact size would be replaced at each one while a world grows. */
    private static int roomFor(int rows) {
        return Growth.steady(rows, rows);
    }

    private void sort(EntityTable table, int from, int to) {
        if (table.size() > order.length) {
            int room = roomFor(table.size());
            sorter.clear(room);
            order = new int[room];
        }
        sorter.clear(to - from);
        for (int i = from; i < to; i++) {
            sorter.setKey(sorter.add(rows[i], 1), keys[i] ^ Long.MIN_VALUE);
        }
        // The rows were left in order the last time.
        sorter.sortAsAdded();
        for (int row = 0; row < table.size(); row++) {
            order[row] = row;
        }
        for (int i = from; i < to; i++) {
            order[rows[i]] = (int) sorter.slot(i - from);
        }
        shuffle.apply(table, order);
    }
}
