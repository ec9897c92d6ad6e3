package dev.colonnade.internal.schedule;

import dev.colonnade.SystemException;
import dev.colonnade.internal.storage.EntityTable;
import org.jspecify.annotations.Nullable;

/**
 * Runs a group of row-local systems tile by tile, so that rows too many for the cache are fetched once rather than
 * once per system. Each system still sees its rows in order, and has its own queue, so the result is the same.
 *
 * <p>So is a failure: the systems before one that throws go on to their last row, as they may hold an earlier one.
 */
final class Tiles {
    /** Below this many entities the rows stay in the cache anyway, and tiles gain nothing. */
    static final int MIN_ENTITIES = 100_000;

    /** A multiple of a column system's run, which therefore ends where it would untiled. */
    private static final int TILE = 2 * ColumnRuns.RUN;

    private Tiles() {}

    /** Runs {@code count} systems from one on. Their fusions, which go by their first system, are planned. */
    static void run(ScheduledSystem first, int count, @Nullable Fusion[] fusions) {
        Engine engine = first.engine;
        ScheduledSystem[] systems = first.phase.systems;
        int end = first.position + count;
        SystemException failure = null;
        // Only the first may flush, and what that throws is not its own failure.
        first.start();
        for (int i = first.position + 1; i < end; i++) {
            try {
                systems[i].start();
            } catch (Throwable thrown) {
                failure = blamed(engine, thrown);
                end = i;
            }
        }
        for (EntityTable table : engine.store().tables().ordered()) {
            for (int from = 0; from < table.size(); from += TILE) {
                int next = first.position;
                while (next < end) {
                    try {
                        next += runTile(
                                systems[next],
                                fusions[systems[next].spec.index],
                                end,
                                table,
                                from,
                                Math.min(table.size(), from + TILE));
                    } catch (Throwable thrown) {
                        failure = blamed(engine, thrown);
                        end = engine.current().position;
                        next = end;
                    }
                }
            }
        }
        finish(first, end, failure);
    }

    private static SystemException blamed(Engine engine, Throwable thrown) {
        ScheduledSystem system = engine.current();
        SystemException failure = system.blame(thrown);
        system.reported(failure);
        return failure;
    }

    /** Returns how many systems it ran. */
    private static int runTile(
            ScheduledSystem system, @Nullable Fusion fusion, int end, EntityTable table, int from, int to) {
        if (fusion != null && system.position + fusion.size() <= end && fusion.covers(table)) {
            fusion.run(table, true, from, to);
            return fusion.size();
        }
        if (system.running && system.tables.contains(table.number())) {
            system.runRows(table, from, to);
        }
        return 1;
    }

    private static void finish(ScheduledSystem first, int end, @Nullable SystemException failure) {
        ScheduledSystem[] systems = first.phase.systems;
        for (int i = first.position; i < end; i++) {
            if (systems[i].running) {
                first.engine.setCurrent(systems[i].spec.index);
                systems[i].finish();
            }
        }
        if (failure != null) {
            first.engine.setCurrent(systems[end].spec.index);
            throw failure;
        }
    }
}
