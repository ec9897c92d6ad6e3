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
    /** The matching tables from which {@link #all} and {@link #others} were taken. */
    private EntityTable[] seen = {};

    private Table[] all = {};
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

    /** Returns the matching tables, in an array that is replaced when one comes or goes. */
    public Table[] allTables() {
        if (seen != tables()) {
            findTables();
        }
        return all;
    }

    /** Fills an array with a component's columns in each of {@link #allTables} that has it. */
    public <C> C[] gather(int component, C[] columns) {
        Object[] target = columns;
        for (int i = 0; i < all.length; i++) {
            target[i] = all[i].find(component);
        }
        return columns;
    }

    /** Returns the matching tables that have no direct call: those made at run time, or declared by a later world. */
    public Table[] otherTables() {
        if (seen != tables()) {
            findTables();
        }
        return others;
    }

    private void findTables() {
        EntityTable[] tables = tables();
        all = new Table[tables.length];
        System.arraycopy(tables, 0, all, 0, tables.length);
        List<Table> found = new ArrayList<>();
        for (Table table : all) {
            if (table.archetype() < 0 || table.archetype() >= spec().unrolled) {
                found.add(table);
            }
        }
        others = found.toArray(new Table[0]);
        seen = tables;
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
