package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.Moves;
import org.jspecify.annotations.Nullable;

/** Puts a table's rows in another order, in place. It follows each cycle of the order through one spare row. */
public final class RowShuffle {
    private final Store store;
    private final Moves moves = new Moves(MoveBatch.CAPACITY);
    private final @Nullable Object[] arrays = new Object[1];

    public RowShuffle(Store store) {
        this.store = store;
    }

    /** Gives each row {@code i} the entity of row {@code order[i]}. It overwrites the order. */
    public void apply(EntityTable table, int[] order) {
        int size = table.size;
        int first = 0;
        while (first < size && order[first] == first) {
            first++;
        }
        if (first == size) {
            return;
        }
        table.makeBulkRoom(1);
        try {
            for (int start = first; start < size; start++) {
                if (order[start] != start) {
                    followCycle(table, order, start);
                }
            }
            flush(table);
            for (int row = first; row < size; row++) {
                store.index().move(table.ids[row], table.number, row);
            }
        } catch (Throwable thrown) {
            store.guard().damage(thrown);
            throw thrown;
        }
        table.shuffled();
        store.rowsChanged();
    }

    private void followCycle(EntityTable table, int[] order, int start) {
        move(table, start, table.size);
        int hole = start;
        for (int next = order[hole]; next != start; next = order[hole]) {
            move(table, next, hole);
            order[hole] = hole;
            hole = next;
        }
        move(table, table.size, hole);
        order[hole] = hole;
    }

    private void move(EntityTable table, int from, int to) {
        if (moves.count == MoveBatch.CAPACITY) {
            flush(table);
        }
        moves.add(0, from, from, 0, to);
        for (SparseColumns holders : table.woken) {
            holders.takeOut(from, from, table, to);
        }
    }

    private void flush(EntityTable table) {
        for (int i = 0; i < moves.count; i++) {
            table.ids[moves.targetRows[i]] = table.ids[moves.rows[i]];
        }
        for (int component : table.components) {
            Columns<?> columns = table.columnsOf(component);
            for (int column = 0; column < columns.width(); column++) {
                arrays[0] = columns.array(column);
                columns.typeOf(column).move(arrays, moves);
            }
        }
        arrays[0] = null;
        moves.clear();
    }
}
