package dev.colonnade.internal.index;

import dev.colonnade.internal.RecordColumns;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field with {@code @Indexed}: one column of a component or, for a nested record, several in a row. */
public final class IndexedField {
    final int component;
    final int firstColumn;
    final int columnCount;

    /** Null unless the field is a record whose {@code equals} may differ from comparing its cells. */
    @Nullable
    Function<RecordColumns<?>, Object> reader;

    public IndexedField(int component, int firstColumn, int columnCount) {
        this.component = component;
        this.firstColumn = firstColumn;
        this.columnCount = columnCount;
    }

    /** Returns whether its first cell is in a column. A record with no fields has none. */
    public boolean startsAt(int ofComponent, int column) {
        return component == ofComponent && firstColumn == column && columnCount > 0;
    }

    /** Makes its index compare records in place of their cells. The function builds one from the first row. */
    public void compareAsBuiltBy(Function<RecordColumns<?>, Object> builder) {
        reader = builder;
    }
}
