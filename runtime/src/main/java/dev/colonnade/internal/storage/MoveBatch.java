package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.Columns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves of rows whose ids have moved already, and whose values move later, together. Sparse columns are not its
 * concern.
 *
 * <p>While all moves are between one pair of tables, only their rows are noted, and a column's loop has its two arrays
 * in hand. Otherwise the batch is mixed, and each step names its tables. It allocates nothing after {@link #makeRoom}.
 */
final class MoveBatch {
    static final int CAPACITY = 1024;

    /** So many moves between one pair of tables are quicker as a batch of their own. */
    static final int LONG_RUN = 12;

    // One pair of tables. The target is null for despawns.
    final int[] rows = new int[CAPACITY];
    int count;

    @Nullable
    EntityTable source;

    @Nullable
    EntityTable target;

    private int firstLast;
    private int firstTargetRow;
    private int addedComponent;
    private int firstValueRow;

    /** By component, where the values that are added wait. */
    private final @Nullable Columns<?>[] values;

    /** Null until a landing has more than one change. */
    private @Nullable MixedMoves mixed;

    private boolean isMixed;

    /** How many of the latest steps of a mixed batch were between one pair of tables. */
    private int run;

    MoveBatch(int components) {
        values = new Columns<?>[components];
    }

    /** Allocates what a mixed batch needs. */
    void makeRoom() {
        if (mixed == null) {
            mixed = new MixedMoves(values);
        }
    }

    /**
     * Notes a move before either table's size changes.
     *
     * @param added the values of the component that the move adds, or null
     */
    void move(
            EntityTable from,
            int row,
            @Nullable EntityTable to,
            @Nullable Columns<?> added,
            int component,
            int valueRow) {
        int subject = added == null ? -1 : component;
        boolean samePair = from == source && to == target;
        if (isMixed || (count > 0 && !(samePair && (added == null || valueRow == firstValueRow + count)))) {
            MixedMoves steps = mix(from, to, samePair);
            if (steps != null) {
                noteValues(added, component);
                steps.add(
                        from.inBatch,
                        row,
                        from.size - 1,
                        to == null ? MixedMoves.NOWHERE : to.inBatch,
                        to == null ? 0 : to.size,
                        subject,
                        valueRow);
                return;
            }
        } else if (count == CAPACITY) {
            flush();
        }
        if (count == 0) {
            source = from;
            target = to;
            firstLast = from.size - 1;
            firstTargetRow = to == null ? 0 : to.size;
            addedComponent = subject;
            firstValueRow = valueRow;
            noteValues(added, component);
        }
        rows[count++] = row;
    }

    /** Writes a component that a row has, in its turn among the moves. */
    void replace(EntityTable table, int row, int component, Columns<?> added, int valueRow) {
        MixedMoves steps = isMixed || count > 0 ? mix(table, null, false) : null;
        if (steps == null) {
            added.copyTo(valueRow, table.columnsOf(component), row, 1);
        } else {
            noteValues(added, component);
            steps.replaces = true;
            steps.add(MixedMoves.QUEUE, 0, 0, table.inBatch, row, component, valueRow);
        }
    }

    /** Writes the values of waiting spawns after a table's last row, in their turn among the moves. */
    void spawn(EntityTable waiting, int row, EntityTable table, int spawned) {
        boolean joins =
                (isMixed || count > 0) && spawned < LONG_RUN && waiting.components.length == table.components.length;
        MixedMoves steps = joins ? mix(waiting, table, false) : null;
        if (steps == null) {
            flush();
            waiting.copyTo(row, table, table.size, spawned);
            return;
        }
        for (int i = 0; i < spawned; i++) {
            steps.add(waiting.inBatch, row + i, row + i, table.inBatch, table.size + i, -1, 0);
        }
    }

    private void noteValues(@Nullable Columns<?> added, int component) {
        if (added != null && values[component] != added) {
            values[component] = added;
        }
    }

    /** Returns the mixed batch with two tables in it, or else flushes and returns null. */
    private @Nullable MixedMoves mix(EntityTable from, @Nullable EntityTable to, boolean samePair) {
        MixedMoves steps = mixed;
        if (steps == null || count >= LONG_RUN) {
            flush();
            return null;
        }
        if (!isMixed) {
            convert(steps);
        }
        if (samePair ? ++run == LONG_RUN || steps.isFull() : !steps.takes(from, to)) {
            flush();
            return null;
        }
        if (!samePair) {
            run = 0;
            source = from;
            target = to;
        }
        return steps;
    }

    private void convert(MixedMoves steps) {
        EntityTable from = Objects.requireNonNull(source);
        EntityTable to = target;
        steps.join(from);
        int into = to == null ? MixedMoves.NOWHERE : steps.join(to);
        for (int i = 0; i < count; i++) {
            steps.add(
                    from.inBatch, rows[i], firstLast - i, into, firstTargetRow + i, addedComponent, firstValueRow + i);
        }
        count = 0;
        run = 0;
        isMixed = true;
    }

    /** Moves the values. */
    void flush() {
        EntityTable from = source;
        if (isMixed) {
            isMixed = false;
            Objects.requireNonNull(mixed).flush();
        } else if (count > 0 && from != null) {
            flush(from, target);
        }
    }

    private void flush(EntityTable from, @Nullable EntityTable to) {
        for (int component : from.components) {
            from.columnsOf(component)
                    .move(to == null ? null : to.findColumns(component), rows, count, firstLast, firstTargetRow);
        }
        from.shuffled();
        if (to != null) {
            to.version++;
            if (addedComponent >= 0) {
                Objects.requireNonNull(values[addedComponent])
                        .copyTo(firstValueRow, to.columnsOf(addedComponent), firstTargetRow, count);
            }
        }
        count = 0;
    }
}
