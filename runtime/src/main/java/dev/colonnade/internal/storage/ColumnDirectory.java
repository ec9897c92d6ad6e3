package dev.colonnade.internal.storage;

import dev.colonnade.internal.RecordColumns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One component's columns by table number, which is the shortest way from an entity's slot to its values. It has an
 * entry for every number, which is null where not all rows of the table hold the component.
 */
public final class ColumnDirectory {
    private @Nullable RecordColumns<?>[] byTable = {};

    ColumnDirectory() {}

    public @Nullable RecordColumns<?> at(int tableNumber) {
        return byTable[tableNumber];
    }

    void resize(int numbers) {
        byTable = Arrays.copyOf(byTable, numbers);
    }

    void put(int tableNumber, @Nullable RecordColumns<?> columns) {
        byTable[tableNumber] = columns;
    }
}
