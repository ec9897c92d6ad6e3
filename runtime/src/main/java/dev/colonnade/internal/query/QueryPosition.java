package dev.colonnade.internal.query;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;

/** A position in a query's rows, which refuses to go on once rows have come or gone. */
public final class QueryPosition {
    private final String name;
    private final Store store;
    private final TableSet set;
    private int table;
    private int row;
    private int storeVersion;
    private long setVersion;

    /** The tables as they were at the start. */
    private EntityTable[] tables = {};

    /** Starts before the first row. */
    public QueryPosition(String name, Store store, TableSet set) {
        this.name = name;
        this.store = store;
        this.set = set;
        restart();
    }

    public void restart() {
        store.guard().requireOpen();
        tables = set.tables();
        table = 0;
        row = 0;
        storeVersion = store.version();
        setVersion = set.version();
    }

    public boolean hasNext() {
        requireUnchanged();
        while (table < tables.length && row == tables[table].size()) {
            table++;
            row = 0;
        }
        return table < tables.length;
    }

    public EntityTable table() {
        return tables[table];
    }

    public int takeRow() {
        return row++;
    }

    /** Takes the rows that follow the last one taken with no gap, and returns where they end. */
    public int takeRun() {
        row = tables[table].size();
        return row;
    }

    public void requireUnchanged() {
        if (store.version() != storeVersion) {
            compareTables();
        }
    }

    private void compareTables() {
        store.guard().requireOpen();
        if (set.version() != setVersion) {
            throw new ColonnadeException("Entities entered or left the query " + name + " during a loop over it."
                    + " Use forEach, which queues spawns, or loop over entities(), which is a copy.");
        }
        storeVersion = store.version();
    }
}
