package dev.colonnade.internal.column;

/** Hears of {@code set(row, value)} on the columns that users are handed. */
public interface RowWatcher {
    /** Returns whether it must hear of a write to a row now. It may be asked on any thread. */
    boolean watches(int row);

    void wrote(int row);
}
