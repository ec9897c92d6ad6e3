package dev.colonnade.internal.schedule;

import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Neighbouring systems of one class that also have one loop together, which calls each in turn for a row.
 *
 * <p>That loop saves passes over memory, but is several times slower if the JIT vectorises the parts and not the whole.
 * No signature tells which, so {@link FusionTrials} decide. That is safe because the result is the same either way.
 */
final class Fusion {
    /** Fewer rows are too quick to time, and a world with fewer entities has nothing to gain. */
    static final int MIN_ROWS = 256;

    private final Engine engine;
    private final ScheduledSystem[] members;
    private final FusionTrials trials = new FusionTrials();

    /** The tables that any member matches, as of the world's tables in {@link #seen}, and whether all members do. */
    private EntityTable[] tables = {};

    private boolean[] shared = {};
    private EntityTable[] seen = {};

    /** Whether the present call may use the one loop. */
    private boolean active;

    /** Whether it must use the one loop, however the trials went. */
    private boolean forced;

    Fusion(ScheduledSystem first) {
        engine = first.engine;
        members = Arrays.copyOfRange(first.phase.systems, first.position, first.position + first.spec.fused);
    }

    int size() {
        return members.length;
    }

    /** Starts a phase call, and returns whether it may use the one loop. */
    boolean plan(boolean always) {
        forced = always;
        active = !engine.runsOneByOne();
        for (ScheduledSystem member : members) {
            active &= member.enabled;
        }
        active = active && (trials.startCall() || forced);
        return active;
    }

    /** Runs the members over all their rows. They take no handles, so they need no {@link ScheduledSystem#start}. */
    void runAll() {
        if (seen != engine.store().tables().ordered()) {
            findTables();
        }
        for (int i = 0; i < tables.length; i++) {
            try {
                run(tables[i], shared[i], 0, tables[i].size());
            } catch (Throwable failure) {
                finishEarlierMembers(Arrays.copyOfRange(tables, i + 1, tables.length));
                throw failure;
            }
        }
    }

    /** Lets go of the tables of its last call, which may have been dropped since. */
    void trim() {
        seen = new EntityTable[0];
        tables = seen;
        shared = new boolean[0];
    }

    boolean covers(EntityTable table) {
        return active && matches(table) == members.length;
    }

    /** Runs the members over rows of a table. If one throws, those before it still finish these rows. */
    void run(EntityTable table, boolean covered, int from, int to) {
        if (covered && trials.isOn() && to - from >= MIN_ROWS) {
            runSample(table, from, to);
        } else if (covered && (trials.fusedIsFaster() || forced)) {
            runFused(table, from, to, to);
        } else {
            runApart(members.length, table, from, to, to);
        }
    }

    /** Gives each way half the rows, so that both meet the same data, cache and machine load. */
    private void runSample(EntityTable table, int from, int to) {
        int middle = (from + to) >>> 1;
        long lead = 0;
        for (int half = 0; half < 2; half++) {
            int first = half == 0 ? from : middle;
            int last = half == 0 ? middle : to;
            long start = System.nanoTime();
            if (trials.fusedGoesFirst() == (half == 0)) {
                runFused(table, first, last, to);
                lead -= System.nanoTime() - start;
            } else {
                runApart(members.length, table, first, last, to);
                lead += System.nanoTime() - start;
            }
        }
        // A tie, as under a coarse clock, goes to the separate loops.
        trials.addSample(lead > 0);
    }

    /** Runs rows up to {@code to}. If a member throws, those before it go on to {@code end}. */
    private void runFused(EntityTable table, int from, int to, int end) {
        engine.setCurrent(members[0].spec.index);
        LaneState lane = members[0].firstLane();
        lane.failedRow = LaneState.NO_ROW;
        try {
            engine.code().runFused(members[0].spec.index, table, lane, from, to);
        } catch (Throwable failure) {
            if (lane.failedRow == LaneState.NO_ROW) {
                // A resource's constructor threw before the first row. The members' own loops show whose it is.
                runApart(members.length, table, from, to, end);
            } else {
                finishEarlierMembers(table, lane.failedRow + 1, end);
            }
            throw failure;
        }
    }

    /** As {@link #runFused}, by the first {@code count} members' own loops. */
    private void runApart(int count, EntityTable table, int from, int to, int end) {
        try {
            for (int i = 0; i < count; i++) {
                if (members[i].tables.contains(table.number())) {
                    members[i].runRows(table, from, to);
                }
            }
        } catch (Throwable failure) {
            finishEarlierMembers(table, to, end);
            throw failure;
        }
    }

    /** A member before the one that threw may hold a failure that the separate loops would have met first. */
    private void finishEarlierMembers(EntityTable table, int from, int to) {
        ScheduledSystem failed = engine.current();
        runApart(failed.position - members[0].position, table, from, to, to);
        engine.setCurrent(failed.spec.index);
    }

    private void finishEarlierMembers(EntityTable[] rest) {
        ScheduledSystem failed = engine.current();
        for (int i = 0; members[i] != failed; i++) {
            for (EntityTable table : rest) {
                if (members[i].tables.contains(table.number())) {
                    members[i].runRows(table, 0, table.size());
                }
            }
        }
        engine.setCurrent(failed.spec.index);
    }

    private void findTables() {
        EntityTable[] all = engine.store().tables().ordered();
        List<EntityTable> matched = new ArrayList<>();
        for (EntityTable table : all) {
            if (matches(table) > 0) {
                matched.add(table);
            }
        }
        tables = matched.toArray(new EntityTable[0]);
        shared = new boolean[tables.length];
        for (int i = 0; i < tables.length; i++) {
            shared[i] = matches(tables[i]) == members.length;
        }
        seen = all;
    }

    private int matches(EntityTable table) {
        int count = 0;
        for (ScheduledSystem member : members) {
            count += member.tables.contains(table.number()) ? 1 : 0;
        }
        return count;
    }
}
