package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows of a query that involves sparse components, as runs that each match throughout and agree in which optional
 * parts they have. They stand in for tables where a query hands out arrays.
 */
public final class QueryRuns {
    private final Store store;
    private final TableSet set;
    private final int[] parts;
    private final List<Run> runs = new ArrayList<>();
    private int count;
    private int size;
    private boolean whole;
    private int storeVersion;
    private long setVersion;

    public QueryRuns(Store store, TableSet set, int[] parts) {
        this.store = store;
        this.set = set;
        this.parts = parts;
    }

    public int count() {
        refresh();
        return count;
    }

    /** Returns how many rows they have together. */
    public int size() {
        refresh();
        return size;
    }

    public Run get(int position) {
        return runs.get(Require.index(position, 0, count(), "table"));
    }

    /** Returns the run with the row at a position below {@link #size}. */
    public Run containing(int position) {
        int low = 0;
        for (int high = count() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (runs.get(middle).before <= position) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return runs.get(low);
    }

    private void refresh() {
        if (whole && store.version() == storeVersion) {
            return;
        }
        if (!whole || set.version() != setVersion) {
            whole = false;
            count = 0;
            size = 0;
            for (EntityTable table : set.tables()) {
                addRunsOf(table);
            }
            setVersion = set.version();
            whole = true;
        }
        storeVersion = store.version();
    }

    private void addRunsOf(EntityTable table) {
        for (int from = set.nextMatch(table, 0, table.size()); from < table.size(); ) {
            int end = set.nextMismatch(table, from, table.size());
            while (from < end) {
                int to = end;
                for (int part : parts) {
                    to = table.endOfLikeRows(part, from, to);
                }
                add(table, from, to);
                from = to;
            }
            from = set.nextMatch(table, end, table.size());
        }
    }

    private void add(EntityTable table, int from, int to) {
        if (count == runs.size()) {
            runs.add(new Run(table));
        }
        Run run = runs.get(count++);
        run.table = table;
        run.from = from;
        run.to = to;
        run.before = size;
        size += to - from;
    }

    /** Consecutive rows of a table. */
    public static final class Run implements Rows {
        private EntityTable table;
        private int from;
        private int to;

        /** How many rows the earlier runs have. */
        private int before;

        private Run(EntityTable table) {
            this.table = table;
        }

        public EntityTable table() {
            return table;
        }

        /** Returns the table's row for a position among all runs' rows. */
        public int rowAt(int position) {
            return from + position - before;
        }

        @Override
        public int from() {
            return from;
        }

        @Override
        public int to() {
            return to;
        }

        @Override
        public Entity entity(int row) {
            return table.entity(Require.index(row, from, to, "row"));
        }
    }
}
