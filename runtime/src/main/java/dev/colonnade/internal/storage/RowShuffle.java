package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.CellShuffle;

/** Puts a table's rows in another order, in place. */
public final class RowShuffle {
    private final Store store;
    private final CellShuffle cells = new CellShuffle();

    public RowShuffle(Store store) {
        this.store = store;
    }

    /** Gives each row {@code i} the entity of row {@code order[i]}. It may overwrite the order. */
    public void apply(EntityTable table, int[] order) {
        int moved = cells.plan(order, table.size);
        if (moved == 0) {
            return;
        }
        table.makeBulkRoom(1);
        try {
            moveColumns(table);
            moveSparse(table, order, moved);
            for (int step = 0; step < moved; step++) {
                int row = cells.target(step);
                store.index().move(table.ids[row], table.number, row);
            }
        } catch (Throwable thrown) {
            store.guard().damage(thrown);
            throw thrown;
        }
        table.shuffled();
        store.rowsChanged();
    }

    private void moveColumns(EntityTable table) {
        cells.apply(table.ids);
        for (int component : table.components) {
            table.columnsOf(component).shuffle(cells);
        }
    }

    /** Follows each cycle of the order through one spare row. */
    private void moveSparse(EntityTable table, int[] order, int moved) {
        if (table.woken.length == 0) {
            return;
        }
        for (int step = 0; step < moved; step++) {
            int start = cells.target(step);
            if (order[start] != start) {
                followCycle(table, order, start);
            }
        }
    }

    private static void followCycle(EntityTable table, int[] order, int start) {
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

    private static void move(EntityTable table, int from, int to) {
        for (SparseColumns holders : table.woken) {
            holders.takeOut(from, from, table, to);
        }
    }
}
