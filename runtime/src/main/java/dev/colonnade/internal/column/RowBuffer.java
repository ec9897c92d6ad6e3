package dev.colonnade.internal.column;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Growth;

/**
 * A growing list of records, kept as columns.
 *
 * @param <R> the record
 */
public final class RowBuffer<R> {
    private final Columns<R> columns;
    private int size;

    public RowBuffer(RecordType<R> type) {
        columns = new Columns<>(type, 0);
    }

    public Columns<R> columns() {
        return columns;
    }

    public int size() {
        return size;
    }

    public void makeRoom(int count) {
        if (size + count > columns.capacity()) {
            grow(count);
        }
    }

    private void grow(int count) {
        columns.resize(Growth.steady(columns.capacity(), size + count), size);
    }

    /** Takes in the row after the last, whose values are written, and returns it. */
    public int commit() {
        return size++;
    }

    public void addAll(Columns<?> source, int from, int count) {
        makeRoom(count);
        source.copyTo(from, columns, size, count);
        size += count;
    }

    public void truncate(int newSize) {
        columns.release(newSize, size);
        size = newSize;
    }

    /** Gives back the room that no row takes. */
    public void trim() {
        if (columns.capacity() > size) {
            columns.resize(size, size);
        }
    }
}
