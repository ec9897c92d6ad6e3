package dev.colonnade.internal;

/** Gives a ref the arrays of other columns. It is apart from the ref, so that users' completion does not show it. */
public interface RowBinder {
    void bind(RowRef ref, RecordColumns<?> columns);
}
