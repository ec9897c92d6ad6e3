package dev.colonnade.internal.marks;

import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.TableSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the rows of one table that a system has yet to see, by its bits in the marks that {@link ChangeTracker} describes. */
public class ChangeScan {
    private static final int STRIDE = 8;
    private static final int[] NO_MARKS = {};

    private final int[] components;
    private final int[] bits;
    private final int[][] marks;

    /** Where to note the entities that it marks as seen, or null. */
    private final @Nullable IdBuffer visited;

    private long[] ids = {};
    private final TableSet tables;

    /** The present table if only some of its rows match the system's filter, else null. */
    private @Nullable EntityTable filtered;

    public ChangeScan(ChangeTracker tracker, SystemSpec system, TableSet tables, @Nullable IdBuffer visited) {
        this.tables = tables;
        this.visited = visited;
        List<Watch> watches = tracker.watchesOf(system);
        components = new int[watches.size()];
        bits = new int[watches.size()];
        marks = new int[watches.size()][];
        for (int i = 0; i < components.length; i++) {
            components[i] = watches.get(i).component;
            bits[i] = watches.get(i).bit;
        }
    }

    public final void moveTo(EntityTable table) {
        ids = table.ids();
        filtered = tables.isPerRow() ? table : null;
        for (int i = 0; i < components.length; i++) {
            // A table that has no columns for a sparse component has no matching row either.
            marks[i] = table.hasColumns(components[i])
                    ? table.columnsOf(components[i]).flags()
                    : NO_MARKS;
        }
    }

    /** Returns the first changed row in a range, or its end. */
    public final int firstChanged(int from, int to) {
        EntityTable table = filtered;
        return table == null ? firstMarked(from, to) : firstMarkedMatch(table, from, to);
    }

    private int firstMarkedMatch(EntityTable table, int from, int to) {
        int row = tables.nextMatch(table, from, to);
        while (row < to) {
            int marked = firstMarked(row, Math.min(to, (row | 63) + 1));
            if (marked == row) {
                break;
            }
            row = tables.nextMatch(table, marked, to);
        }
        return row;
    }

    private int firstMarked(int from, int to) {
        if (marks.length == 1) {
            return firstChanged(marks[0], bits[0], from, to);
        }
        int row = from;
        while (row + STRIDE <= to && !anyChanged(row)) {
            row += STRIDE;
        }
        while (row < to && !isChanged(row)) {
            row++;
        }
        return row;
    }

    /** Nearly always there is one component. Where a change lies in a stride is computed, as no branch can guess it. */
    private static int firstChanged(int[] marks, int bit, int from, int to) {
        if (from < to && (marks[from] & bit) == 0) {
            return from;
        }
        int row = from;
        for (; row <= to - STRIDE; row += STRIDE) {
            if ((seenInAll(marks, row) & bit) == 0) {
                int shift = Integer.numberOfTrailingZeros(bit);
                int seen = 0;
                for (int i = 0; i < STRIDE; i++) {
                    seen |= (marks[row + i] >>> shift & 1) << i;
                }
                return row + Integer.numberOfTrailingZeros(~seen);
            }
        }
        while (row < to && (marks[row] & bit) != 0) {
            row++;
        }
        return row;
    }

    public final void markSeen(int row) {
        if (visited != null) {
            visited.add(ids[row]);
        }
        for (int i = 0; i < marks.length; i++) {
            marks[i][row] |= bits[i];
        }
    }

    /** Returns the first row in a range that has not changed, or its end. */
    public final int firstUnchanged(int from, int to) {
        int row = from;
        while (row < to && isChanged(row)) {
            row++;
        }
        return row;
    }

    /** Counts a table's changed rows, and moves to it. */
    public final int count(EntityTable table) {
        moveTo(table);
        int size = table.size();
        int count = 0;
        for (int row = firstChanged(0, size); row < size; row = firstChanged(row + 1, size)) {
            count++;
        }
        return count;
    }

    private boolean isChanged(int row) {
        for (int i = 0; i < marks.length; i++) {
            if ((marks[i][row] & bits[i]) == 0) {
                return true;
            }
        }
        return false;
    }

    /** Tests {@link #STRIDE} rows with one branch. */
    private boolean anyChanged(int row) {
        int found = 0;
        for (int i = 0; i < marks.length; i++) {
            found |= ~seenInAll(marks[i], row) & bits[i];
        }
        return found != 0;
    }

    private static int seenInAll(int[] marks, int row) {
        return (marks[row] & marks[row + 1] & marks[row + 2] & marks[row + 3])
                & (marks[row + 4] & marks[row + 5] & marks[row + 6] & marks[row + 7]);
    }
}
