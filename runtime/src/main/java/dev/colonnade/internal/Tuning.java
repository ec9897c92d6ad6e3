package dev.colonnade.internal;

/** Switches for Colonnade's own tests. */
public final class Tuning {
    private Tuning() {}

    /** Makes a world run row-local systems tile by tile, however few its entities. */
    public static void alwaysTile(BaseWorld world) {
        world.engine.tilesFrom = 0;
    }

    /** Makes a world use each fused loop from the first call on, whatever its size and whichever is faster. */
    public static void alwaysFuse(BaseWorld world) {
        world.engine.alwaysFuse = true;
    }

    /** Makes a world with several threads split and overlap all that it may, however little work there is. */
    public static void alwaysParallel(BaseWorld world) {
        if (world.engine.dispatcher instanceof ParallelDispatcher dispatcher) {
            dispatcher.alwaysParallel();
        }
    }
}
