package dev.colonnade.internal.storage;

import dev.colonnade.internal.RecordColumns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One component's columns by table number, which is the shortest way from an entity's slot to its values. It has an
 * entry for every number, which is null where not all rows of the table hold the component.
 */
public final class ColumnDirectory {
    /** Has no columns, for a lookup that must always ask the table. */
    public static final ColumnDirectory NONE = new ColumnDirectory();

    private @Nullable RecordColumns<?>[] byTable = {};

    private int count;

    /** The exclusive or of the numbers that have columns. */
    private int numbersMixed;

    // Many a component is in one table only. The way to its cells then need not wait for the slot to be read.
    private int soleNumber = -1;
    private @Nullable RecordColumns<?> sole;

    ColumnDirectory() {}

    public @Nullable RecordColumns<?> at(int tableNumber) {
        if (tableNumber == soleNumber) {
            return sole;
        }
        @Nullable RecordColumns<?>[] all = byTable;
        return tableNumber < all.length ? all[tableNumber] : null;
    }

    /** Returns the number of the only table that has columns, or else the given one if it has some, or else -1. */
    public int soleOr(int tableNumber) {
        return soleNumber >= 0 || at(tableNumber) == null ? soleNumber : tableNumber;
    }

    void resize(int numbers) {
        byTable = Arrays.copyOf(byTable, numbers);
    }

    void put(int tableNumber, @Nullable RecordColumns<?> columns) {
        if ((columns == null) != (byTable[tableNumber] == null)) {
            count += columns == null ? -1 : 1;
            numbersMixed ^= tableNumber;
        }
        byTable[tableNumber] = columns;
        soleNumber = count == 1 ? numbersMixed : -1;
        sole = count == 1 ? byTable[soleNumber] : null;
    }
}
