package dev.colonnade.internal.storage;

import dev.colonnade.internal.base.Growth;
import java.util.Arrays;

/** Makes room for entities that go to several tables and must arrive all or none. */
public final class GroupSpawn {
    private final Store store;
    private EntityTable[] tables = {};
    private int[] rows = {};
    private int size;

    /** By table number, how many of the group go there. */
    private int[] counts = {};

    public GroupSpawn(Store store) {
        this.store = store;
    }

    /** Starts an empty group. */
    public void clear() {
        while (size > 0) {
            counts[tables[--size].number] = 0;
        }
    }

    /** Adds a member that goes to one of the world's tables. */
    public void add(EntityTable table) {
        table.requireNotFilling();
        if (size == tables.length) {
            rows = Arrays.copyOf(rows, Growth.steady(size, size + 1));
            tables = Arrays.copyOf(tables, rows.length);
        }
        if (table.number >= counts.length) {
            counts = Arrays.copyOf(counts, Growth.steady(counts.length, table.number + 1));
        }
        rows[size] = table.size + counts[table.number]++;
        tables[size++] = table;
    }

    /** Adds a member for a spawn that waits in a queue. */
    public void add(ChangeQueue queue, int change) {
        add(
                queue.isWaiting(change)
                        ? store.tables().requireDestinationOf(queue.waiting(change))
                        : store.tables().requireEmpty());
    }

    /** Sizes the tables, the ids and the listeners for all members. */
    public void makeRoom() {
        store.index().makeRoomForReserved();
        store.index().makeRoom(size);
        for (int member = 0; member < size; member++) {
            EntityTable table = tables[member];
            if (rows[member] == table.size) {
                table.makeRoom(counts[table.number]);
                // A listener may keep the rows of all tables in one place.
                store.listeners().makeRoom(table, size, true);
            }
        }
        store.rowsChanged();
    }

    public EntityTable table(int member) {
        return tables[member];
    }

    /** Returns the row that a member will have, which lies past its table's last. */
    public int row(int member) {
        return rows[member];
    }

    /** Gives a member the values of another row of its table. */
    public void copyRow(int member, int from) {
        tables[member].copyTo(from, tables[member], rows[member], 1);
    }

    /** Lets go of what was written for members that will not arrive. */
    public void release() {
        for (int member = 0; member < size; member++) {
            tables[member].release(rows[member], rows[member] + 1);
        }
    }

    /** Makes the next member, whose row is written, a live entity with an id that was reserved. */
    public void admit(int member, long id) {
        store.admit(tables[member], id);
    }
}
