package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;

/** A world's generated code, as far as the schedule calls it. Systems and phases go by their indexes. */
public interface GeneratedCode {
    /** Runs a phase's systems in order, on this thread. */
    void runPhase(int phase);

    /** Asks a system's {@code @RunIf} condition. */
    boolean allows(int system);

    /** Runs a system over rows of any matching table. */
    void runRows(int system, EntityTable table, LaneState lane, int from, int to);

    /** Runs a system and those fused with it over rows of a table that all of them match. */
    void runFused(int system, EntityTable table, LaneState lane, int from, int to);

    /** Runs a system once, or over a range of its events. */
    void runWithoutTable(int system, LaneState lane, int from, int to);

    /** Makes a system's state, of the class that generated code takes. */
    ScheduledSystem newSystem(Engine engine, SystemSpec spec, Phase phase);
}
