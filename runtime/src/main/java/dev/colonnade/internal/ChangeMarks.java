package dev.colonnade.internal;

import dev.colonnade.internal.marks.ChangeTracker;

/** Notes a write to a tracked component, for generated code. */
public final class ChangeMarks {
    private ChangeMarks() {}

    public static void mark(RecordColumns<?> columns, int row) {
        columns.flags[row] = ChangeTracker.UNSEEN;
    }

    /** Returns the marks as a column, in which an inlined loop stores {@link #written}. */
    public static int[] of(RecordColumns<?> columns) {
        return columns.flags;
    }

    public static int written() {
        return ChangeTracker.UNSEEN;
    }
}
