package dev.colonnade.internal.query;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;

/**
 * Where each of a query's tables starts among its rows. It is counted again only once rows have come or gone, so that
 * reading a query of many tables by position does not pass over them all for each row.
 */
public final class TableStarts {
    /** With no more tables than this, counting them each time is as quick. */
    public static final int FEW = 16;

    private final Store store;
    private EntityTable[] counted = {};
    private int storeVersion;

    /** By position in {@link #counted}, and then the number of all rows. */
    private int[] starts = new int[1];

    public TableStarts(Store store) {
        this.store = store;
    }

    /** Returns the number of rows in some tables, which the other methods then speak of. */
    public int count(EntityTable[] tables) {
        if (tables != counted || storeVersion != store.version()) {
            if (starts.length <= tables.length) {
                starts = new int[Growth.tight(starts.length, tables.length + 1)];
            }
            int rows = 0;
            for (int table = 0; table < tables.length; table++) {
                rows += tables[table].size();
                starts[table + 1] = rows;
            }
            counted = tables;
            storeVersion = store.version();
        }
        return starts[tables.length];
    }

    /** Returns the position of the table that holds a row. */
    public int tableOf(int row) {
        int low = 0;
        for (int high = counted.length - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (starts[middle] <= row) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    public int startOf(int table) {
        return starts[table];
    }

    public void trim() {
        counted = new EntityTable[0];
        starts = new int[1];
    }
}
