package dev.colonnade.internal;

import java.util.Arrays;

/**
 * One array per field of a record.
 *
 * <p>All arrays are {@code capacity} long, and the subclass's typed fields are the same arrays. Whoever holds the
 * columns knows how many rows are in use, and clears object columns beyond them.
 *
 * @param <R> the record
 */
public abstract class RecordColumns<R> {
    final RecordType<R> type;
    Object[] arrays = {};
    int capacity;

    final boolean tracked;

    /** The {@link ChangeMarks} of a tracked component, which go wherever the row's values go. Else empty. */
    int[] marks = {};

    protected RecordColumns(RecordType<R> type) {
        this.type = type;
        tracked = type.isTracked();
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

    final void resize(int newCapacity, int keptRows) {
        Object[] resized = allocate(newCapacity);
        for (int field = 0; field < arrays.length; field++) {
            System.arraycopy(arrays[field], 0, resized[field], 0, keptRows);
        }
        if (tracked) {
            marks = Arrays.copyOf(marks, newCapacity);
        }

        bind(resized);
        arrays = resized;
        capacity = newCapacity;
    }

    final void copyTo(int row, RecordColumns<?> target, int targetRow, int count) {
        if (tracked) {
            System.arraycopy(marks, row, target.marks, targetRow, count);
        }
        for (int field = 0; field < arrays.length; field++) {
            System.arraycopy(arrays[field], row, target.arrays[field], targetRow, count);
        }
    }

    /** Lets go of the objects in a range of rows. */
    final void release(int from, int to) {
        for (int field = 0; field < arrays.length; field++) {
            if (type.fields[field].kind == FieldKind.OBJECT) {
                Arrays.fill((Object[]) arrays[field], from, to, null);
            }
        }
    }

    /** Returns these columns typed by a record that the caller knows them to hold. */
    @SuppressWarnings("unchecked")
    final <T> RecordColumns<T> as(RecordType<T> expected) {
        if (expected != type) {
            throw new IllegalStateException(type.name + " was taken for " + expected.name);
        }
        return (RecordColumns<T>) this;
    }
}
