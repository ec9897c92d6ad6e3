package dev.colonnade.internal;

import dev.colonnade.SystemException;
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
    private static final int TILE = 2 * RowRange.RUN;

    private Tiles() {}

    /** Runs {@code count} systems from one on, or returns false if they must run one after another. */
    static boolean run(SystemRun first, int count) {
        int enabled = 0;
        for (int i = first.position; i < first.position + count; i++) {
            enabled += first.phase.systems[i].enabled ? 1 : 0;
        }
        if (enabled < 2 || first.engine.runsOneByOne()) {
            return false;
        }
        for (int i = first.position; i < first.position + count; i++) {
            first.phase.systems[i].planFusion();
        }
        sweep(first, count);
        return true;
    }

    private static void sweep(SystemRun first, int count) {
        Engine engine = first.engine;
        SystemRun[] systems = first.phase.systems;
        int end = first.position + count;
        SystemException failure = null;
        // Only the first may flush, and what that throws is not its own failure.
        first.begin();
        for (int i = first.position + 1; i < end; i++) {
            try {
                systems[i].begin();
            } catch (Throwable thrown) {
                failure = blamed(engine, thrown);
                end = i;
            }
        }
        for (Table table : engine.store.tables.ordered) {
            for (int from = 0; from < table.size; from += TILE) {
                int next = first.position;
                while (next < end) {
                    try {
                        next += runTile(systems[next], end, table, from, Math.min(table.size, from + TILE));
                    } catch (Throwable thrown) {
                        failure = blamed(engine, thrown);
                        end = engine.systems[engine.current].position;
                        next = end;
                    }
                }
            }
        }
        finish(first, end, failure);
    }

    private static SystemException blamed(Engine engine, Throwable thrown) {
        SystemRun system = engine.systems[engine.current];
        SystemException failure = system.blame(thrown);
        system.reported(failure);
        return failure;
    }

    /** Returns how many systems it ran. */
    private static int runTile(SystemRun system, int end, Table table, int from, int to) {
        Fusion fusion = system.fusion;
        if (fusion != null && system.position + fusion.size() <= end && fusion.covers(table)) {
            fusion.run(table, true, from, to);
            return fusion.size();
        }
        if (system.running && system.tables.contains(table.number)) {
            system.runRows(table, from, to);
        }
        return 1;
    }

    private static void finish(SystemRun first, int end, @Nullable SystemException failure) {
        SystemRun[] systems = first.phase.systems;
        for (int i = first.position; i < end; i++) {
            if (systems[i].running) {
                first.engine.current = systems[i].index;
                systems[i].end();
            }
        }
        if (failure != null) {
            first.engine.current = systems[end].index;
            throw failure;
        }
    }
}
