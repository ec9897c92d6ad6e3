package dev.colonnade.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Neighbouring systems of one class that also have one loop together, which calls each in turn for a row.
 *
 * <p>That loop saves passes over memory, but is several times slower if the JIT vectorises the parts and not the whole.
 * No signature tells which, so a {@link Race} decides. That is safe because the result is the same either way.
 */
final class Fusion {
    /** Fewer rows are too quick to time, and a world with fewer entities has nothing to gain. */
    static final int MIN_ROWS = 256;

    /** A phase that is called less often than this is not worth compiling twice. */
    static final int MIN_CALLS = 16;

    private static final int NO_ROW = -1;

    private final Engine engine;
    private final SystemRun[] members;
    private final Race race = new Race();

    /** The tables that any member matches, as of the world's tables in {@link #seen}, and whether all members do. */
    private Table[] tables = {};

    private boolean[] shared = {};
    private Table[] seen = {};

    /** Whether the present call may use the one loop. */
    private boolean active;

    private int failedRow;

    Fusion(SystemRun first) {
        engine = first.engine;
        members = Arrays.copyOfRange(first.phase.systems, first.position, first.position + first.type.fused);
    }

    int size() {
        return members.length;
    }

    /** Starts a phase call, and returns whether it may use the one loop. */
    boolean plan() {
        active = !engine.runsOneByOne();
        for (SystemRun member : members) {
            active &= member.enabled;
        }
        active = active && (race.startCall() || engine.alwaysFuse);
        return active;
    }

    /** Runs the members over all their rows. They take no handles, so they need no {@link SystemRun#begin}. */
    void runAll() {
        if (seen != engine.store.tables.ordered) {
            findTables();
        }
        for (int i = 0; i < tables.length; i++) {
            try {
                run(tables[i], shared[i], 0, tables[i].size);
            } catch (Throwable failure) {
                finishEarlierMembers(Arrays.copyOfRange(tables, i + 1, tables.length));
                throw failure;
            }
        }
    }

    boolean covers(Table table) {
        return active && matches(table) == members.length;
    }

    /** Runs the members over rows of a table. If one throws, those before it still finish these rows. */
    void run(Table table, boolean covered, int from, int to) {
        if (covered && race.isOn() && to - from >= MIN_ROWS) {
            runHeat(table, from, to);
        } else if (covered && (race.fusedLeads() || engine.alwaysFuse)) {
            runFused(table, from, to, to);
        } else {
            runApart(members.length, table, from, to, to);
        }
    }

    /** Notes where the one loop failed, and returns the system to blame. */
    SystemRun failedAt(int member, int row) {
        failedRow = row;
        engine.current = members[member].index;
        return members[member];
    }

    /** Gives each way half the rows, so that both meet the same data, cache and machine load. */
    private void runHeat(Table table, int from, int to) {
        int middle = (from + to) >>> 1;
        long lead = 0;
        for (int half = 0; half < 2; half++) {
            int first = half == 0 ? from : middle;
            int last = half == 0 ? middle : to;
            long start = System.nanoTime();
            if (race.fusedGoesFirst() == (half == 0)) {
                runFused(table, first, last, to);
                lead -= System.nanoTime() - start;
            } else {
                runApart(members.length, table, first, last, to);
                lead += System.nanoTime() - start;
            }
        }
        // A tie, as under a coarse clock, goes to the separate loops.
        race.finishHeat(lead > 0);
    }

    /** Runs rows up to {@code to}. If a member throws, those before it go on to {@code end}. */
    private void runFused(Table table, int from, int to, int end) {
        engine.current = members[0].index;
        failedRow = NO_ROW;
        try {
            engine.world.runFused(members[0].index, table, members[0].lane(), from, to);
        } catch (Throwable failure) {
            if (failedRow == NO_ROW) {
                // A resource's constructor threw before the first row. The members' own loops show whose it is.
                runApart(members.length, table, from, to, end);
            } else {
                finishEarlierMembers(table, failedRow + 1, end);
            }
            throw failure;
        }
    }

    /** As {@link #runFused}, by the first {@code count} members' own loops. */
    private void runApart(int count, Table table, int from, int to, int end) {
        try {
            for (int i = 0; i < count; i++) {
                if (members[i].tables.contains(table.number)) {
                    members[i].runRows(table, from, to);
                }
            }
        } catch (Throwable failure) {
            finishEarlierMembers(table, to, end);
            throw failure;
        }
    }

    /** A member before the one that threw may hold a failure that the separate loops would have met first. */
    private void finishEarlierMembers(Table table, int from, int to) {
        SystemRun failed = engine.systems[engine.current];
        runApart(failed.position - members[0].position, table, from, to, to);
        engine.current = failed.index;
    }

    private void finishEarlierMembers(Table[] rest) {
        SystemRun failed = engine.systems[engine.current];
        for (int i = 0; members[i] != failed; i++) {
            for (Table table : rest) {
                if (members[i].tables.contains(table.number)) {
                    members[i].runRows(table, 0, table.size);
                }
            }
        }
        engine.current = failed.index;
    }

    private void findTables() {
        seen = engine.store.tables.ordered;
        List<Table> matched = new ArrayList<>();
        for (Table table : seen) {
            if (matches(table) > 0) {
                matched.add(table);
            }
        }
        tables = matched.toArray(new Table[0]);
        shared = new boolean[tables.length];
        for (int i = 0; i < tables.length; i++) {
            shared[i] = matches(tables[i]) == members.length;
        }
    }

    private int matches(Table table) {
        int count = 0;
        for (SystemRun member : members) {
            count += member.tables.contains(table.number) ? 1 : 0;
        }
        return count;
    }
}
