package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.TableSet;
import org.jspecify.annotations.Nullable;

/** A cursor's sorted walk. The order outlives the walk, so that the next sort can start from it. */
public final class KeptOrder {
    private final TableSet set;

    /** Null until a sort has ended, and once it has been let go. */
    private @Nullable RowSorter sorter;

    // The positions that the walk has yet to take.
    private int next;
    private int end;

    KeptOrder(TableSet set) {
        this.set = set;
    }

    /** Returns the sorter for the next walk, and must follow {@link #end}. Trimming then drops it but leaves it whole. */
    public RowSorter sorter() {
        return sorter != null ? sorter : new RowSorter();
    }

    /** Begins a walk in the order of a sorter's last sort. */
    public void begin(RowSorter sorted) {
        sorter = sorted;
        end = sorted.size();
    }

    public void end() {
        next = 0;
        end = 0;
    }

    /** Returns the next slot of the walk, or 0 if there is none. */
    public long takeSlot() {
        RowSorter order = sorter;
        return next < end && order != null ? order.slot(next++) : 0;
    }

    /** Keeps only what a walk under way needs. One that has lost rows cannot go on, since its cursor refuses to. */
    void trim() {
        if (sorter != null && next < end && end <= set.rows()) {
            sorter.trim();
        } else {
            sorter = null;
        }
    }
}
