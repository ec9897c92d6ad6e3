package dev.colonnade.explorer.world;

import dev.colonnade.internal.column.Columns;
import org.jspecify.annotations.Nullable;

/** One field of one row, until the world next changes. */
public record Cell(Field field, Columns<?> columns, int row) {
    public @Nullable Object value() {
        return columns.cell(field.index(), row);
    }

    /** Returns the value as the API spells it, whole. */
    public @Nullable String text() {
        return ValueText.of(field, value());
    }

    /** Returns the value as a number to plot, which is NaN if it has none. */
    public double number() {
        return Numbers.reals(field, columns).applyAsDouble(row);
    }
}
