package dev.colonnade.internal.query;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;

/** A position in a query's rows, which refuses to go on once rows have come or gone. */
public final class QueryPosition {
    /** A run ends at a multiple of this if the set tells rows apart, so that a walk that stops early looks no further. */
    private static final int LONGEST_RUN = 4096;

    private final String name;
    private final Store store;
    private final TableSet set;
    private int table;
    private int row;

    /** Where the present run of matching rows ends. */
    private int end;

    private int storeVersion;
    private long setVersion;

    /** The tables as they were at the start. */
    private EntityTable[] tables = {};

    /** If the set tells rows apart: by position in {@link #tables}, the size and the shuffles that were last seen. */
    private int[] seen = {};

    /** Starts before the first row. */
    public QueryPosition(String name, Store store, TableSet set) {
        this.name = name;
        this.store = store;
        this.set = set;
        restart();
    }

    public void restart() {
        store.guard().requireOpen();
        table = 0;
        row = 0;
        end = 0;
        EntityTable[] present = set.tables();
        if (present == tables && storeVersion == store.version()) {
            return;
        }
        if (set.isPerRow()) {
            noteTables(present);
        }
        tables = present;
        storeVersion = store.version();
        setVersion = set.version();
    }

    public boolean hasNext() {
        requireUnchanged();
        return row < end || findRun();
    }

    private boolean findRun() {
        for (; table < tables.length; table++, row = 0, end = 0) {
            int size = tables[table].size();
            row = set.nextMatch(tables[table], row, size);
            if (row < size) {
                int limit = set.isPerRow() ? Math.min(size, (row | (LONGEST_RUN - 1)) + 1) : size;
                end = set.nextMismatch(tables[table], row, limit);
                return true;
            }
        }
        return false;
    }

    public EntityTable table() {
        return tables[table];
    }

    public int takeRow() {
        return row++;
    }

    /** Returns the row that {@link #takeRow} would. */
    public int row() {
        return row;
    }

    /** Returns where the present run ends. All rows from {@link #row} up to there match. */
    public int runEnd() {
        return end;
    }

    /** Takes every row of the present run up to and including one. */
    public void pass(int taken) {
        row = taken + 1;
    }

    public void requireUnchanged() {
        if (store.version() != storeVersion) {
            compareTables();
        }
    }

    private void compareTables() {
        store.guard().requireOpen();
        if (set.version() != setVersion && !(set.isPerRow() && onlyOthersCame())) {
            throw new ColonnadeException("Entities entered or left the query " + name + " during a loop over it."
                    + " Use forEach, which queues spawns, or loop over entities(), which is a copy.");
        }
        storeVersion = store.version();
    }

    private void noteTables(EntityTable[] noted) {
        if (seen.length < 2 * noted.length) {
            seen = new int[2 * noted.length];
        }
        for (int i = 0; i < noted.length; i++) {
            seen[2 * i] = noted[i].size();
            seen[2 * i + 1] = noted[i].shuffles();
        }
    }

    /** Returns whether all that happened is that rows which do not match were appended. */
    private boolean onlyOthersCame() {
        for (int i = 0; i < tables.length; i++) {
            EntityTable known = tables[i];
            boolean moved = seen[2 * i] > 0 && known.shuffles() != seen[2 * i + 1];
            if (moved || set.nextMatch(known, seen[2 * i], known.size()) < known.size()) {
                return false;
            }
        }
        int next = 0;
        for (EntityTable present : set.tables()) {
            while (next < tables.length && tables[next].isDropped()) {
                next++;
            }
            if (next < tables.length && tables[next] == present) {
                next++;
            } else if (set.nextMatch(present, 0, present.size()) < present.size()) {
                return false;
            }
        }
        noteTables(tables);
        return true;
    }
}
