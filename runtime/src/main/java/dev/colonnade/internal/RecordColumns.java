package dev.colonnade.internal;

import dev.colonnade.internal.column.RowWatcher;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One array per field of a record.
 *
 * <p>Users see its subclasses, whose accessors are named after their fields, so it must gain no public member. The
 * runtime works on {@code Columns}, which owns the arrays.
 *
 * @param <R> the record
 */
public abstract class RecordColumns<R> {
    private final RecordType<R> type;

    /** The flags of a tracked component, which are its change marks. Else empty. */
    int[] flags = {};

    /** For a sparse component in a table, a bit for each row that holds it. Else null. */
    long @Nullable [] holders;

    /** Null until a loop takes these columns, of a sparse tag, as an optional. */
    volatile Optional<?> @Nullable [] choices;

    /** Null unless these columns are handed to users, and something must hear of their writes. */
    @Nullable
    RowWatcher watcher;

    protected RecordColumns(RecordType<R> type) {
        this.type = type;
    }

    /** Builds the record in a row, through its constructor. */
    public abstract R get(int row);

    /** Writes a record to a row. If it is refused, the row stays as it was. */
    public abstract void set(int row, R value);

    /** Returns whether {@link #afterSet} is due. A generated {@code set} asks, so that each has a branch of its own. */
    protected final boolean isWatched(int row) {
        RowWatcher watching = watcher;
        return watching != null && watching.watches(row);
    }

    protected final void afterSet(int row) {
        Objects.requireNonNull(watcher).wrote(row);
    }

    /** Returns new arrays, in the order of the type's fields. */
    protected Object[] allocate(int capacity) {
        return type.allocate(capacity);
    }

    /** Takes arrays from {@link #allocate} into use. */
    protected void bind(Object[] arrays) {
        type.bind(this, arrays);
    }
}
