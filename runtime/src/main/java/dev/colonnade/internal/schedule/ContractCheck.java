package dev.colonnade.internal.schedule;

import dev.colonnade.ColonnadeException;
import dev.colonnade.SystemInfo;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Checked mode for one system that is handed arrays: copies them before it runs, and compares them afterwards. */
final class ContractCheck {
    /**
     * After each of a table's first runs all its other rows are compared, so that the error can name the run. Doing so
     * for every run would be quadratic, so later a row is compared before its own run and at the end of the table.
     */
    private static final int NAMED_RUNS = 8;

    private static final String LOOP = ". Loop from rows.from() up to rows.to().";
    private static final String STRAYED = ", outside its runs" + LOOP;

    private final SystemSpec system;
    private final Store store;
    private final List<Copy> read = new ArrayList<>();
    private final BitSet copied = new BitSet();

    /** The written columns of the present table, as its runs so far have left their own rows. */
    private final List<Copy> written = new ArrayList<>();

    private int runs;

    ContractCheck(SystemSpec system, Store store) {
        this.system = system;
        this.store = store;
    }

    void beforeSystem() {
        read.clear();
        copied.clear();
        runs = 0;
        // A lifecycle system is called for each entity, so copying every table would make spawning quadratic.
        if (!system.isLifecycle()) {
            for (EntityTable table : store.tables().ordered()) {
                beforeReading(table);
            }
        }
    }

    /** Precedes the handing out of a table's arrays. */
    void beforeReading(EntityTable table) {
        if (!copied.get(table.number())) {
            copied.set(table.number());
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
        if (runs == 0) {
            written.clear();
            copy(table, system.writtenColumns, written);
        } else if (runs > NAMED_RUNS) {
            for (Copy copy : written) {
                copy.requireSame(from, to, STRAYED);
            }
        }
        // A small table is one run, which would hide a loop that starts at 0. Halve it, unless runs can be told apart.
        boolean halves = system.splits && system.shape == SystemInfo.Shape.OPERATION && from == 0 && to == table.size();
        return halves ? (to + 1) / 2 : to;
    }

    void afterRun(int from, int to) {
        runs++;
        for (Copy copy : written) {
            copy.live.copyTo(from, copy.before, from, to - from);
            if (runs <= NAMED_RUNS) {
                copy.requireSame(0, copy.table.ids().length, ", outside its run from " + from + " up to " + to + LOOP);
            }
        }
    }

    /** Follows the last run of a table. */
    void afterRuns() {
        for (int i = 0; runs > NAMED_RUNS && i < written.size(); i++) {
            written.get(i).requireSame(0, written.get(i).table.ids().length, STRAYED);
        }
        written.clear();
        runs = 0;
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
