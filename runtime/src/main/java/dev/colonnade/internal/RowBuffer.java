package dev.colonnade.internal;

/**
 * A growing list of records, kept as columns.
 *
 * @param <R> the record
 */
final class RowBuffer<R> {
    final RecordColumns<R> columns;
    int size;

    RowBuffer(RecordType<R> type) {
        columns = type.createColumns(0);
    }

    void makeRoom(int count) {
        if (size + count > columns.capacity) {
            grow(count);
        }
    }

    private void grow(int count) {
        columns.resize(Growth.steady(columns.capacity, size + count), size);
    }

    /** Appends a record and returns its row. */
    int add(R value) {
        makeRoom(1);
        columns.set(size, value);
        return size++;
    }

    void addAll(RecordColumns<?> source, int from, int count) {
        makeRoom(count);
        source.copyTo(from, columns, size, count);
        size += count;
    }

    void truncate(int newSize) {
        columns.release(newSize, size);
        size = newSize;
    }
}
