package dev.colonnade.internal;

import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.marks.ChangeScan;
import dev.colonnade.internal.marks.ChangeTracker;
import dev.colonnade.internal.storage.TableSet;
import org.jspecify.annotations.Nullable;

/** The rows of one table that a system has yet to see, as generated code sees them. */
public final class ChangedRows extends ChangeScan {
    ChangedRows(ChangeTracker tracker, SystemSpec system, TableSet tables, @Nullable IdBuffer visited) {
        super(tracker, system, tables, visited);
    }

    /** Returns the first changed row in a range, or its end. */
    public int next(int from, int to) {
        return firstChanged(from, to);
    }

    public void seen(int row) {
        markSeen(row);
    }
}
