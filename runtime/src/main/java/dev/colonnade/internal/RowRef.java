package dev.colonnade.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of generated {@code Ref} and {@code Mut} classes: a component's arrays, and a row. */
public abstract class RowRef {
    protected int row;

    private final @Nullable RowBinder binder;

    /** Makes a ref that stays on one table, or that overrides {@link #bind} as the first release's do. */
    protected RowRef() {
        binder = null;
    }

    /** Makes a ref that a cursor moves from table to table. */
    protected RowRef(RowBinder binder) {
        this.binder = binder;
    }

    /** Takes the arrays of the component's columns. */
    protected void bind(RecordColumns<?> columns) {
        Objects.requireNonNull(binder).bind(this, columns);
    }
}
