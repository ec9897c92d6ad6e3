package dev.colonnade.internal;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.LaneState;
import dev.colonnade.internal.schedule.ParentsFirst;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.storage.EntityTable;
import java.util.ArrayList;
import java.util.List;

/** One system in one world, for generated code, which runs its loops between {@link #begin} and {@link #end}. */
public final class SystemRun extends ScheduledSystem {
    /** The matching tables from which {@link #others} was taken. */
    private EntityTable[] seen = {};

    private Table[] others = {};

    SystemRun(Engine engine, SystemSpec spec, Phase phase) {
        super(engine, spec, phase);
        useLanes(1);
    }

    @Override
    protected LaneState newLane() {
        return new Lane(this);
    }

    /** Starts a call on the caller's thread, or returns false if the system is off. */
    public boolean begin() {
        return start();
    }

    public void end() {
        finish();
    }

    public Lane lane() {
        return (Lane) firstLane();
    }

    /** Returns the matching tables that have no direct call: those made at run time, or declared by a later world. */
    public Table[] otherTables() {
        if (seen != tables()) {
            findOthers();
        }
        return others;
    }

    private void findOthers() {
        List<Table> found = new ArrayList<>();
        for (EntityTable table : tables()) {
            if (table.archetype() < 0 || table.archetype() >= spec().unrolled) {
                found.add((Table) table);
            }
        }
        others = found.toArray(new Table[0]);
        seen = tables();
    }

    /** Runs a system that has a {@code @Parent} parameter over all of its rows. */
    public void runParentsFirst() {
        ParentsFirst.run(this);
    }

    /** Returns how many entities or events this call covers. */
    public int rows() {
        return rowCount();
    }
}
