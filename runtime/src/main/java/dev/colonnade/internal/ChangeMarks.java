package dev.colonnade.internal;

import dev.colonnade.internal.marks.ChangeTracker;

/** Notes a write to a tracked component, for generated code. */
public final class ChangeMarks {
    private ChangeMarks() {}

    public static void mark(RecordColumns<?> columns, int row) {
        columns.flags[row] = ChangeTracker.UNSEEN;
    }
}
