package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.RowWatcher;
import org.jspecify.annotations.Nullable;

/** Makes {@code set(row, value)} on a table's or a query's columns count as a write through the world. */
public final class SetWatcher implements RowWatcher {
    private final Store store;
    private final EntityTable table;
    private final int component;

    private SetWatcher(Store store, EntityTable table, int component) {
        this.store = store;
        this.table = table;
        this.component = component;
    }

    /** Watches those of a table's components whose writes an index, a listener or a log must hear of, and no others. */
    public static void follow(Store store, EntityTable table) {
        for (int component : table.columnIndexes()) {
            boolean heard = store.watchesWrites(component) || store.logsWrites();
            ((Watched) table).watchSets(component, heard ? new SetWatcher(store, table, component) : null);
        }
    }

    /** A spawn writes the row after the last, and a system's own rows are compared when it ends. */
    @Override
    public boolean watches(int row) {
        boolean isInput = row < table.size && table.has(component, row) && store.takesInput(component);
        if (isInput) {
            store.guard().requireUsable();
            store.beforeWrite(store.locate(table.ids[row]), component);
        }
        return isInput;
    }

    @Override
    public void wrote(int row) {
        store.wrote(store.locate(table.ids[row]), component);
    }

    /** A table that hands columns to users. Every table of a world is one. */
    public interface Watched {
        void watchSets(int component, @Nullable RowWatcher watcher);
    }
}
