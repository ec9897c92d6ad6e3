package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.marks.ChangeScan;
import dev.colonnade.internal.marks.ChangeTracker;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a lane's rows into the runs that a column system is called with.
 *
 * <p>A system that may split gets runs that end at multiples of {@link #RUN}, on any number of threads, so that even
 * one whose result depends on where a run ends gives the same result. Any other gets whole tables. Rows that a filter on a sparse component leaves out end a run too.
 */
public abstract class ColumnRuns {
    static final int RUN = 8192;

    private final ScheduledSystem system;

    /** Null unless the system wants changed rows alone. */
    private final @Nullable ChangeScan changed;

    private @Nullable EntityTable table;
    private int from;
    private int to;
    private int end;

    protected ColumnRuns(LaneState lane) {
        system = lane.system;
        changed = system.spec.changed.length == 0 ? null : lane.changeScan();
    }

    public final void start(EntityTable rowsOf, int first, int last) {
        table = rowsOf;
        from = first;
        to = first;
        end = last;
        if (changed != null) {
            changed.moveTo(rowsOf);
        }
    }

    /** Moves to the next run, and returns false after the last. */
    protected final boolean advance() {
        ContractCheck check = system.check;
        if (check != null && to > from) {
            check.afterRun(from, to);
        }
        for (int row = from; changed != null && row < to; row++) {
            changed.markSeen(row);
        }
        EntityTable rows = Objects.requireNonNull(table);
        from = changed == null ? system.tables.nextMatch(rows, to, end) : changed.firstChanged(to, end);
        if (from == end) {
            if (check != null) {
                check.afterRuns();
            }
            return false;
        }
        to = system.spec.splits ? Math.min(end, (from / RUN + 1) * RUN) : end;
        if (changed != null) {
            to = endOfChanged(changed, rows, to);
        } else {
            to = system.tables.nextMismatch(rows, from, to);
        }
        if (check != null) {
            to = check.beforeRun(rows, from, to);
        }
        for (int component : system.writtenColumns) {
            ChangeTracker.mark(rows.columnsOf(component), from, to);
        }
        return true;
    }

    /** It goes a word at a time, so that a short run of changed rows does not cost a long one of matches, or the reverse. */
    private int endOfChanged(ChangeScan scan, EntityTable rows, int limit) {
        int row = from;
        for (int stop = from; row == stop && stop < limit; ) {
            stop = Math.min(limit, (row | 63) + 1);
            row = scan.firstUnchanged(row, system.tables.nextMismatch(rows, row, stop));
        }
        return row;
    }

    protected final int runFrom() {
        return from;
    }

    protected final int runTo() {
        return to;
    }

    protected final Entity entityInRun(int row) {
        return Objects.requireNonNull(table).entity(Require.index(row, from, to, "row in this run at"));
    }
}
