package dev.colonnade.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of generated {@code Ref} and {@code Mut} classes: a component's arrays, and a row. */
public abstract class RowRef {
    protected int row;

    private final @Nullable Binder binder;

    /** Makes a ref that stays on one table, or that overrides {@link #bind} as the first release's do. */
    protected RowRef() {
        binder = null;
    }

    /** Makes a ref that a cursor moves from table to table. */
    protected RowRef(Binder binder) {
        this.binder = binder;
    }

    /** Takes the arrays of the component's columns. */
    protected void bind(RecordColumns<?> columns) {
        Objects.requireNonNull(binder).bind(this, columns);
    }

    /** Gives a ref the arrays of other columns. It is apart from the ref, so that users' completion does not show it. */
    public interface Binder {
        void bind(RowRef ref, RecordColumns<?> columns);
    }
}
