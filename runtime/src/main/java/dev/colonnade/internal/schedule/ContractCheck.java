package dev.colonnade.internal.schedule;

import dev.colonnade.ColonnadeException;
import dev.colonnade.SystemInfo;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;

/** Checked mode for one system that is handed arrays: copies them before it runs, and compares them afterwards. */
final class ContractCheck {
    private final SystemSpec system;
    private final Store store;
    private final List<Copy> read = new ArrayList<>();
    private final List<Copy> written = new ArrayList<>();

    ContractCheck(SystemSpec system, Store store) {
        this.system = system;
        this.store = store;
    }

    void beforeSystem() {
        read.clear();
        for (EntityTable table : store.tables().ordered()) {
            copy(table, system.reads, read);
        }
    }

    void afterSystem() {
        for (Copy copy : read) {
            copy.requireSame(0, copy.before.capacity(), ", which it declares as read. Take its columns with @Writes.");
        }
        read.clear();
    }

    /** Returns where the run must end. */
    int beforeRun(EntityTable table, int from, int to) {
        written.clear();
        copy(table, system.writtenColumns, written);
        // A small table is one run, which would hide a loop that starts at 0. Halve it, unless runs can be told apart.
        boolean halves = system.splits && system.shape == SystemInfo.Shape.OPERATION && from == 0 && to == table.size();
        return halves ? (to + 1) / 2 : to;
    }

    void afterRun(EntityTable table, int from, int to) {
        String fault = ", outside its run from " + from + " up to " + to + ". Loop from rows.from() up to rows.to().";
        for (Copy copy : written) {
            copy.requireSame(0, from, fault);
            copy.requireSame(to, table.ids().length, fault);
        }
        written.clear();
    }

    private void copy(EntityTable table, String[] names, List<Copy> copies) {
        for (String name : names) {
            int component = store.catalog().components().find(name);
            if (component >= 0 && table.hasColumns(component)) {
                copies.add(new Copy(table, table.columnsOf(component)));
            }
        }
    }

    private static final class Copy {
        final EntityTable table;
        final Columns<?> live;
        final Columns<?> before;

        Copy(EntityTable table, Columns<?> live) {
            this.table = table;
            this.live = live;
            before = live.copyOf(0, live.capacity());
        }

        void requireSame(int from, int to, String fault) {
            ColumnType[] types = live.type().columnTypes();
            for (int field = 0; field < types.length; field++) {
                for (int row = from; row < to; row++) {
                    if (!types[field].same(live.array(field), row, before.array(field), row)) {
                        throw new ColonnadeException("It wrote " + live.type().label(field) + " in row " + row + " of "
                                + table.name() + fault);
                    }
                }
            }
        }
    }
}
