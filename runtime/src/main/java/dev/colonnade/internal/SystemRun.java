package dev.colonnade.internal;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.LaneState;
import dev.colonnade.internal.schedule.ParentsFirst;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Tables;
import java.util.ArrayList;
import java.util.List;

/** One system in one world, for generated code, which runs its loops between {@link #begin} and {@link #end}. */
public final class SystemRun extends ScheduledSystem {
    private static final Table[] NO_TABLES = {};
    private static final Object[][] NO_COLUMNS = {};
    private static final long NO_LAYOUT = Long.MIN_VALUE;

    private final Tables worldTables;
    private final Lane lane;

    /** The world's layout when {@link #seen} was last checked. All systems share it, so it is quicker to ask than their own tables. */
    private long layoutSeen = NO_LAYOUT;

    /** The matching tables from which {@link #all} and {@link #others} were taken. */
    private EntityTable[] seen = NO_TABLES;

    private Table[] all = NO_TABLES;
    private Table[] others = NO_TABLES;

    /** Generated code's arrays of columns, each parallel to {@link #all} or each to {@link #others}. There are none until it has gathered them. */
    private Object[][] columns = NO_COLUMNS;

    SystemRun(Engine engine, SystemSpec spec, Phase phase) {
        super(engine, spec, phase);
        worldTables = engine.store().tables();
        useLanes(1);
        lane = (Lane) firstLane();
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
        return lane;
    }

    /** Returns the matching tables. If one has come or gone, it forgets the columns that it kept. */
    public Table[] allTables() {
        if (layoutSeen != worldTables.layout()) {
            checkTables();
        }
        return all;
    }

    public boolean lacksColumns() {
        return columns.length == 0;
    }

    public void keepColumns(Object[]... gathered) {
        columns = gathered;
    }

    /** Returns one of the arrays that it was given to keep. */
    public Object[] columns(int position) {
        return columns[position];
    }

    /** Fills an array with a component's columns in each of some tables that has it. */
    public Object[] gather(Table[] tables, int component, Object[] target) {
        for (int i = 0; i < tables.length; i++) {
            target[i] = tables[i].find(component);
        }
        return target;
    }

    /** As {@link #allTables}, for those with no direct call: the ones made at run time, or declared by a later world. */
    public Table[] otherTables() {
        if (layoutSeen != worldTables.layout()) {
            checkTables();
        }
        return others;
    }

    @Override
    protected void forgetTables() {
        layoutSeen = NO_LAYOUT;
        seen = NO_TABLES;
        all = NO_TABLES;
        others = NO_TABLES;
        columns = NO_COLUMNS;
    }

    private void checkTables() {
        if (seen != tables()) {
            findTables();
        }
        layoutSeen = worldTables.layout();
    }

    private void findTables() {
        forgetTables();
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
