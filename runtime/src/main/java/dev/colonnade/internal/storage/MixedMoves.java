package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.Moves;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The steps of a {@link MoveBatch} that has more than one pair of tables. */
final class MixedMoves {
    // Tables are numbered below these two, so that a set of them is a long.
    static final int NOWHERE = 62;
    static final int QUEUE = 63;

    /** Whether any step only writes one component. */
    boolean replaces;

    private final Moves all = new Moves(MoveBatch.CAPACITY);

    /** The steps that touch the component being moved. */
    private final Moves some = new Moves(MoveBatch.CAPACITY);

    private final Prefetch prefetch = new Prefetch();
    private final int[] oneRow = new int[1];

    /** By step, the component that it adds or -1, and the row where that waits. */
    private final int[] added = new int[MoveBatch.CAPACITY];

    private final int[] valueRows = new int[MoveBatch.CAPACITY];
    private final @Nullable Columns<?>[] values;
    private final @Nullable EntityTable[] tables = new EntityTable[NOWHERE];
    private int tableCount;

    /** The tables that lose rows, and those that gain some. */
    private long shuffled;

    private long filled;

    /** By component, the tables that have it. */
    private final long[] holders;

    private final int[] components;
    private int componentCount;
    private final @Nullable Columns<?>[] columns = new Columns<?>[NOWHERE];
    private final @Nullable Object[] arrays = new Object[QUEUE + 1];

    MixedMoves(@Nullable Columns<?>[] values) {
        this.values = values;
        holders = new long[values.length];
        components = new int[values.length];
    }

    boolean isFull() {
        return all.count > MoveBatch.CAPACITY - MoveBatch.LONG_RUN;
    }

    /** Takes two tables in, and returns whether it had room for them and for a short run of steps. */
    boolean takes(EntityTable from, @Nullable EntityTable to) {
        return !isFull() && takes(from) && (to == null || takes(to));
    }

    private boolean takes(EntityTable table) {
        if (table.inBatch >= 0) {
            return true;
        }
        // Each component looks at every step, which does not pay if the tables have little in common.
        if (tableCount == NOWHERE || componentCount > 16 + 2 * table.components.length) {
            return false;
        }
        join(table);
        return true;
    }

    /** Gives a table that has no number in the batch the next, and returns it. */
    int join(EntityTable table) {
        for (int component : table.components) {
            if (holders[component] == 0) {
                components[componentCount++] = component;
            }
            holders[component] |= 1L << tableCount;
        }
        tables[tableCount] = table;
        table.inBatch = tableCount;
        return tableCount++;
    }

    void add(int source, int row, int last, int target, int targetRow, int component, int valueRow) {
        added[all.count] = component;
        valueRows[all.count] = valueRow;
        shuffled |= 1L << source;
        filled |= source == QUEUE ? 0 : 1L << target;
        all.add(source, row, last, target, targetRow);
    }

    void flush() {
        // Gathering each table's arrays does not pay unless there are more steps than tables.
        if (all.count <= tableCount) {
            moveByStep();
        } else {
            moveByColumn();
        }
        for (int i = 0; i < componentCount; i++) {
            holders[components[i]] = 0;
        }
        for (int i = 0; i < tableCount; i++) {
            EntityTable table = Objects.requireNonNull(tables[i]);
            if ((shuffled >>> i & 1) != 0) {
                table.shuffled();
            } else if ((filled >>> i & 1) != 0) {
                table.version++;
            }
            table.inBatch = -1;
        }
        Arrays.fill(tables, 0, tableCount, null);
        Arrays.fill(columns, 0, tableCount, null);
        Arrays.fill(arrays, 0, tableCount, null);
        arrays[QUEUE] = null;
        all.clear();
        tableCount = 0;
        componentCount = 0;
        shuffled = 0;
        filled = 0;
        replaces = false;
    }

    private void moveByStep() {
        for (int i = 0; i < all.count; i++) {
            EntityTable to = all.targets[i] == NOWHERE ? null : tables[all.targets[i]];
            if (all.sources[i] != QUEUE) {
                EntityTable from = Objects.requireNonNull(tables[all.sources[i]]);
                oneRow[0] = all.rows[i];
                for (int component : from.components) {
                    Columns<?> target = to == null ? null : to.findColumns(component);
                    from.columnsOf(component).move(target, oneRow, 1, all.lasts[i], all.targetRows[i]);
                }
            }
            if (added[i] >= 0 && to != null) {
                Objects.requireNonNull(values[added[i]])
                        .copyTo(valueRows[i], to.columnsOf(added[i]), all.targetRows[i], 1);
            }
        }
    }

    private void moveByColumn() {
        prefetch.plan(all, tables, tableCount);
        for (int i = 0; i < componentCount; i++) {
            move(components[i]);
        }
    }

    private void move(int component) {
        long held = holders[component];
        Columns<?> any =
                Objects.requireNonNull(tables[Long.numberOfTrailingZeros(held)]).columnsOf(component);
        if (any.width() == 0) {
            return;
        }
        Moves moves = !replaces && Long.bitCount(held) == tableCount ? all : stepsOf(component, held);
        for (int i = 0; i < tableCount; i++) {
            columns[i] = Objects.requireNonNull(tables[i]).findColumns(component);
        }
        for (int column = 0; column < any.width(); column++) {
            for (int i = 0; i < tableCount; i++) {
                arrays[i] = arrayOf(columns[i], column);
                prefetch.read(i, any.typeOf(column), arrays[i]);
            }
            arrays[QUEUE] = arrayOf(values[component], column);
            any.typeOf(column).move(arrays, moves);
        }
    }

    private static @Nullable Object arrayOf(@Nullable Columns<?> columns, int column) {
        return columns == null ? null : columns.array(column);
    }

    private Moves stepsOf(int component, long held) {
        some.clear();
        for (int i = 0; i < all.count; i++) {
            if (added[i] == component) {
                some.add(QUEUE, valueRows[i], valueRows[i], all.targets[i], all.targetRows[i]);
            } else if ((held >>> all.sources[i] & 1) != 0) {
                some.add(all.sources[i], all.rows[i], all.lasts[i], all.targets[i], all.targetRows[i]);
            }
        }
        return some;
    }
}
