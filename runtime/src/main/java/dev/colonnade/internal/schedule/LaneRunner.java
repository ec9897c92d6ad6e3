package dev.colonnade.internal.schedule;

import dev.colonnade.SystemInfo;
import dev.colonnade.internal.storage.EntityTable;

/** Runs one lane's share of a system's rows, which are counted across its tables in visiting order. */
final class LaneRunner {
    private LaneRunner() {}

    static void run(ScheduledSystem system, int lane, int rows) {
        if (system.parentComponents.length > 0) {
            ParentsFirst.run(system);
            return;
        }
        GeneratedCode code = system.engine.code();
        LaneState runner = system.lanes[lane];
        int from = (int) ((long) rows * lane / system.laneCount);
        int to = (int) ((long) rows * (lane + 1) / system.laneCount);
        SystemInfo.Source source = system.spec.source;
        if (source == SystemInfo.Source.ONCE || source == SystemInfo.Source.EVENTS) {
            code.runWithoutTable(system.spec.index, runner, from, to);
            return;
        }
        int grain = source == SystemInfo.Source.COLUMNS ? ColumnRuns.RUN : 1;
        int offset = 0;
        for (EntityTable table : system.tables.tables()) {
            int first = boundary(from - offset, table.size(), grain);
            int last = boundary(to - offset, table.size(), grain);
            if (first < last) {
                code.runRows(system.spec.index, table, runner, first, last);
            }
            offset += table.size();
        }
    }

    /** Moves a row into the table, and back to the start of its run. Neighbouring lanes agree on it. */
    private static int boundary(int row, int size, int grain) {
        return row >= size ? size : Math.max(0, row) / grain * grain;
    }
}
