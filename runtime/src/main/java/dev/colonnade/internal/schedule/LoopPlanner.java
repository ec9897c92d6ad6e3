package dev.colonnade.internal.schedule;

import dev.colonnade.internal.storage.EntityIndex;
import org.jspecify.annotations.Nullable;

/** Decides, call by call, whether neighbouring systems run in {@link Tiles} or as a {@link Fusion}, and runs them so. */
public final class LoopPlanner {
    /** A world with fewer entities has nothing to gain from either, and need not make a planner. */
    public static final int MIN_ENTITIES = Fusion.MIN_ROWS;

    /** A phase that is called less often than this is not worth compiling twice. */
    private static final int MIN_CALLS = 16;

    private final Engine engine;
    private final EntityIndex index;

    /** By the first of the systems. Null until their one loop has been worth a thought. */
    private final @Nullable Fusion[] fusions;

    private int tilesFrom = Tiles.MIN_ENTITIES;
    private boolean alwaysFuse;

    public LoopPlanner(Engine engine) {
        this.engine = engine;
        index = engine.store().index();
        fusions = new Fusion[engine.systems().length];
    }

    /** Uses tiles however few the entities, so that tests cover them. */
    public void alwaysTile() {
        tilesFrom = 0;
    }

    /** Uses each fused loop from the first call on, whichever is faster, so that tests cover it. */
    public void alwaysFuse() {
        alwaysFuse = true;
    }

    public void trim() {
        for (Fusion fusion : fusions) {
            if (fusion != null) {
                fusion.trim();
            }
        }
    }

    /** Runs consecutive row-local systems tile by tile if the world is too large for the cache, and says whether it did. */
    public boolean ranInTiles(int firstSystem, int count) {
        return index.alive() >= tilesFrom && runInTiles(firstSystem, count);
    }

    private boolean runInTiles(int firstSystem, int count) {
        ScheduledSystem first = engine.systems()[firstSystem];
        ScheduledSystem[] systems = first.phase.systems;
        int enabled = 0;
        for (int i = first.position; i < first.position + count; i++) {
            enabled += systems[i].enabled ? 1 : 0;
        }
        if (enabled < 2 || engine.runsOneByOne()) {
            return false;
        }
        for (int i = first.position; i < first.position + count; i++) {
            plan(systems[i]);
        }
        Tiles.run(first, count, fusions);
        return true;
    }

    /** Runs a system and those fused with it unless their own loops have proved faster, and says whether it did. */
    public boolean ranFused(int firstSystem) {
        Fusion fusion = index.alive() >= Fusion.MIN_ROWS || alwaysFuse ? plan(engine.systems()[firstSystem]) : null;
        if (fusion != null) {
            fusion.runAll();
        }
        return fusion != null;
    }

    /** Returns the fusion that begins with a system if this phase call may use it, or else null. */
    private @Nullable Fusion plan(ScheduledSystem first) {
        Fusion fusion = fusions[first.spec.index];
        if (fusion == null && first.spec.fused > 0 && (first.starts >= MIN_CALLS || alwaysFuse)) {
            fusion = new Fusion(first);
            fusions[first.spec.index] = fusion;
        }
        return fusion != null && fusion.plan(alwaysFuse) ? fusion : null;
    }
}
