package dev.colonnade.internal;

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

    protected RecordColumns(RecordType<R> type) {
        this.type = type;
    }

    /** Builds the record in a row, through its constructor. */
    public abstract R get(int row);

    /** Writes a record to a row. If it is refused, the row stays as it was. */
    public abstract void set(int row, R value);

    /** Returns new arrays, in the order of the type's fields. */
    protected Object[] allocate(int capacity) {
        return type.allocate(capacity);
    }

    /** Takes arrays from {@link #allocate} into use. */
    protected void bind(Object[] arrays) {
        type.bind(this, arrays);
    }
}
