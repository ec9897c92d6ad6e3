package dev.colonnade.internal;

import org.jspecify.annotations.Nullable;

/**
 * The base of the generated class that runs a world's systems. It has the same protected methods as {@link BaseWorld},
 * where the first release generated them and users' completion showed them.
 */
public abstract class WorldWiring {
    private final BaseWorld world;
    private final SystemRun[] systems;

    /** The wiring of the world that this one extends, to which each method falls back. */
    private final @Nullable WorldWiring parent;

    protected WorldWiring(BaseWorld world) {
        this.world = world;
        parent = world.wiring;
        systems = new SystemRun[world.engine.systems().length];
        System.arraycopy(world.engine.systems(), 0, systems, 0, systems.length);
    }

    /** Runs a phase's systems in order, on this thread. */
    protected void runPhase(int phase) {
        if (parent != null) {
            parent.runPhase(phase);
        }
    }

    /** Asks a system's {@code @RunIf} condition. */
    protected boolean allows(int system) {
        return wiringOf(system, parent).allows(system);
    }

    /** Runs a system over rows of any matching table. */
    protected void runRows(int system, Table table, Lane lane, int from, int to) {
        wiringOf(system, parent).runRows(system, table, lane, from, to);
    }

    /** Runs a system and those fused with it over rows of a table that all of them match. */
    protected void runFused(int system, Table table, Lane lane, int from, int to) {
        wiringOf(system, parent).runFused(system, table, lane, from, to);
    }

    /** Runs a system once, or over a range of its events. */
    protected void runWithoutTable(int system, Lane lane, int from, int to) {
        wiringOf(system, parent).runWithoutTable(system, lane, from, to);
    }

    protected final boolean ranInTiles(int firstSystem, int count) {
        return world.ranInTiles(firstSystem, count);
    }

    protected final boolean ranFused(int firstSystem) {
        return world.ranFused(firstSystem);
    }

    protected final SystemRun systemAt(int index) {
        return systems[index];
    }

    protected final Table tableAt(int archetype) {
        return world.tableAt(archetype);
    }

    static WorldWiring wiringOf(int system, @Nullable WorldWiring wiring) {
        if (wiring == null) {
            throw new IllegalStateException("Generated code has no such call for system " + system);
        }
        return wiring;
    }
}
