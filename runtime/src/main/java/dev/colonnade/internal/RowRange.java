package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.internal.schedule.ColumnRuns;
import dev.colonnade.internal.schedule.LaneState;

/** The runs of rows that a column system is called with, as generated code sees them. */
public final class RowRange extends ColumnRuns implements Rows {
    RowRange(LaneState lane) {
        super(lane);
    }

    /** Moves to the next run, and returns false after the last. */
    public boolean next() {
        return advance();
    }

    @Override
    public int from() {
        return runFrom();
    }

    @Override
    public int to() {
        return runTo();
    }

    @Override
    public Entity entity(int row) {
        return entityInRun(row);
    }
}
