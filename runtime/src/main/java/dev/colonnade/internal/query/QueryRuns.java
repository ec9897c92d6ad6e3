package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.storage.EntityIndex;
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
    private static final int UNKNOWN = -1;

    private final Store store;
    private final TableSet set;
    private final int[] parts;
    private List<Run> runs = new ArrayList<>();

    // Each is UNKNOWN from a change of the rows until it is asked for.
    private int count = UNKNOWN;
    private int size = UNKNOWN;
    private long first = UNKNOWN;

    private int storeVersion;
    private long setVersion = UNKNOWN;

    public QueryRuns(Store store, TableSet set, int[] parts) {
        this.store = store;
        this.set = set;
        this.parts = parts;
    }

    public int count() {
        followChanges();
        if (count == UNKNOWN) {
            int listed = 0;
            for (EntityTable table : set.tables()) {
                listed = addRunsOf(table, listed);
            }
            count = listed;
        }
        return count;
    }

    /** Returns how many rows they have together. */
    public int size() {
        followChanges();
        if (size == UNKNOWN) {
            size = set.rows();
        }
        return size;
    }

    /** Returns the slot of the first row, with no generation, or 0 if there is none. It counts no later row. */
    public long first() {
        followChanges();
        if (first == UNKNOWN) {
            first = findFirst();
        }
        return first;
    }

    private long findFirst() {
        for (EntityTable table : set.tables()) {
            int row = set.nextMatch(table, 0, table.size());
            if (row < table.size()) {
                return EntityIndex.slot(0, table.number(), row);
            }
        }
        return 0;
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

    /** Gives back the runs, which are listed again when they are next needed. */
    public void trim() {
        count = UNKNOWN;
        runs = new ArrayList<>();
    }

    private void followChanges() {
        if (store.version() != storeVersion || setVersion == UNKNOWN) {
            long version = set.version();
            if (version != setVersion) {
                count = UNKNOWN;
                size = UNKNOWN;
                first = UNKNOWN;
            }
            setVersion = version;
            storeVersion = store.version();
        }
    }

    /** Lists a table's runs from a position on, and returns the position after them. */
    private int addRunsOf(EntityTable table, int listed) {
        int position = listed;
        for (int from = set.nextMatch(table, 0, table.size()); from < table.size(); ) {
            int end = set.nextMismatch(table, from, table.size());
            while (from < end) {
                int to = end;
                for (int part : parts) {
                    to = table.endOfLikeRows(part, from, to);
                }
                put(position++, table, from, to);
                from = to;
            }
            from = set.nextMatch(table, end, table.size());
        }
        return position;
    }

    private void put(int position, EntityTable table, int from, int to) {
        if (position == runs.size()) {
            runs.add(new Run(table));
        }
        Run run = runs.get(position);
        run.table = table;
        run.from = from;
        run.to = to;
        run.before = position == 0 ? 0 : runs.get(position - 1).end();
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

        private int end() {
            return before + to - from;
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
