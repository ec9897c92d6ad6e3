package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.SystemInfo.Source;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One system in one world. Generated code brackets its loops with {@link #begin} and {@link #end}; the parallel
 * schedule uses {@link #open} and {@link #close}, from whichever thread comes first and last.
 */
public final class SystemRun {
    final Engine engine;
    final SystemType type;
    final Phase phase;

    /** Its place in the phase. */
    final int position;

    /** Its place in the world, by which generated code knows it. */
    final int index;

    final BitSet frozen = new BitSet();
    final EventReader<?>[] readers;
    final TableSet tables;

    /** The components of its {@code @Changed}, and for each its own bit of the {@link ChangeMarks}. */
    final int[] watchedComponents;

    final int[] changeBits;
    final int[] parentComponents;
    final int[] writtenColumns;
    private final int[] reindexed;

    /** Null unless the world is checked and the system is handed arrays. */
    final @Nullable ContractCheck check;

    Lane[] lanes;

    /** Null unless it is the first of several that have one loop, and that loop has been worth a thought. */
    @Nullable
    Fusion fusion;

    /** How many lanes the present or last call uses. */
    int laneCount = 1;

    /** Whether it runs in the present phase call, and whether it will in the next. */
    boolean enabled = true;

    boolean wanted = true;
    boolean running;

    /** How many times it began. */
    long starts;

    /** Whether a call needs more than its loops, which most do not. */
    private final boolean elaborate;

    // Made on first use, since each class loaded adds to start-up time.
    private @Nullable SystemReport report;
    private volatile long nameHash;

    private final Set<Throwable> reported = Collections.newSetFromMap(new IdentityHashMap<>());

    SystemRun(Engine engine, SystemType type, Phase phase, int position, int index, boolean checked) {
        this.engine = engine;
        this.type = type;
        this.phase = phase;
        this.position = position;
        this.index = index;
        for (String component : type.frozen) {
            frozen.set(engine.type.components.indexOf(component));
        }
        boolean hasRows = type.source == Source.ENTITIES || type.source == Source.COLUMNS;
        tables = hasRows ? engine.store.tables.watch(type.match, type.unrolled) : new TableSet(type.match, 0);
        check = checked && type.reachesColumns ? new ContractCheck(type, engine.store) : null;
        readers = new EventReader<?>[type.events.length];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = engine.events[engine.type.events.indexOf(type.events[i])].addReader(this);
        }
        Registry<ComponentType<?>> components = engine.type.components;
        watchedComponents = components.indexesOf(type.changed);
        parentComponents = components.indexesOf(type.parents);
        writtenColumns = components.indexesOf(type.writtenColumns);
        reindexed = components.indexesOf(type.reindexed);
        changeBits = new int[type.changed.length];
        for (int i = 0; i < changeBits.length; i++) {
            changeBits[i] = ChangeMarks.bit(engine.type.systems.subList(0, index), type.changed[i]);
        }
        elaborate = reindexed.length > 0 || type.instance || check != null || readers.length > 0 || !frozen.isEmpty();
        lanes = new Lane[] {new Lane(this)};
    }

    /** Starts a call on the caller's thread, or returns false if the system is off. */
    public boolean begin() {
        if (!enabled && type.trigger == null) {
            return false;
        }
        if (type.flush) {
            engine.land(phase);
        }
        engine.current = index;
        if (!isDue()) {
            return false;
        }
        open();
        if (type.instance && engine.store.journal != null && !engine.store.journal.beforeInstance(this)) {
            close();
            return false;
        }
        return true;
    }

    public void end() {
        if (type.instance && engine.store.journal != null) {
            engine.store.journal.afterInstance(this);
        }
        close();
    }

    public Lane lane() {
        return lanes[0];
    }

    /** Returns the matching tables that have no direct call: those made at run time, or declared by a later world. */
    public Table[] otherTables() {
        return tables.rest;
    }

    /** Runs a system that has a {@code @Parent} parameter over all of its rows. */
    public void runParentsFirst() {
        ParentsFirst.run(this);
    }

    /** Returns how many entities or events this call covers. */
    public int rows() {
        return switch (type.source) {
            case ENTITIES, COLUMNS -> tables.rows();
            case EVENTS -> readers[0].size();
            case ONCE -> 1;
        };
    }

    /** Runs it over rows of a matching table, on the caller's thread. */
    void runRows(Table table, int from, int to) {
        engine.current = index;
        engine.world.runRows(index, table, lanes[0], from, to);
    }

    /** Returns its fusion if this phase call may use it, or else null. */
    @Nullable
    Fusion planFusion() {
        if (fusion == null && type.fused > 0 && (starts >= Fusion.MIN_CALLS || engine.alwaysFuse)) {
            fusion = new Fusion(this);
        }
        return fusion != null && fusion.plan() ? fusion : null;
    }

    /** Returns whether {@code every} and {@code @RunIf} let it run now. If not, its events wait. */
    boolean isDue() {
        if ((type.every == 1 || phase.calls % type.every == 0) && (!type.conditional || engine.world.allows(index))) {
            return true;
        }
        for (EventReader<?> reader : readers) {
            reader.keepAtMost(engine.eventBacklog);
        }
        return false;
    }

    void open() {
        running = true;
        starts++;
        laneCount = 1;
        if (engine.measuring) {
            report().startCall();
        }
        if (elaborate) {
            prepare();
        }
        if (engine.measuring) {
            report().visits(rowsToVisit());
        }
    }

    /** Refuses the use of a parameter that was kept. */
    void requireRunning() {
        if (!running) {
            throw outlived();
        }
    }

    private ColonnadeException outlived() {
        return new ColonnadeException("A parameter of " + name()
                + " was used after the system returned. Outside a system, make changes through the world.");
    }

    void useLanes(int count) {
        while (lanes.length < count) {
            lanes = Arrays.copyOf(lanes, lanes.length + 1);
            lanes[lanes.length - 1] = new Lane(this);
        }
        laneCount = count;
    }

    void close() {
        if (check != null) {
            check.afterSystem();
        }
        if (laneCount > 1) {
            mergeEvents();
        }
        if (engine.measuring) {
            report().endCall();
        }
        if (elaborate) {
            tidy();
        }
        running = false;
    }

    /** Drops whatever a failed phase call left of this system. */
    void abort() {
        abandon();
        for (int i = lanes.length - 1; i >= 0; i--) {
            engine.store.discard(lanes[i].queue);
            for (EventWriter<?> writer : lanes[i].writers) {
                writer.discard();
            }
        }
    }

    /** Ends a call that threw. */
    void abandon() {
        if (running) {
            tidy();
            running = false;
        }
        synchronized (reported) {
            reported.clear();
        }
    }

    /** Notes an exception that this system's loop made, to tell it from one that came out of another world. */
    void reported(SystemException failure) {
        synchronized (reported) {
            reported.add(failure);
        }
    }

    SystemException blame(Throwable thrown) {
        synchronized (reported) {
            return reported.contains(thrown)
                    ? (SystemException) thrown
                    : new SystemException(name(), Entity.NONE, thrown);
        }
    }

    /** Counts the rows that this call will visit, before visiting them clears their change marks. */
    private int rowsToVisit() {
        if (type.trigger != null) {
            return 1;
        }
        if (watchedComponents.length == 0) {
            return rows();
        }
        int count = 0;
        for (Table table : tables.tables) {
            ChangedRows changed = lane().changedRows(table);
            for (int row = changed.next(0, table.size); row < table.size; row = changed.next(row + 1, table.size)) {
                count++;
            }
        }
        return count;
    }

    private void prepare() {
        if (type.instance) {
            engine.store.outside = lanes[0].queue;
        }
        for (EventReader<?> reader : readers) {
            reader.open();
        }
        for (int component = frozen.nextSetBit(0); component >= 0; component = frozen.nextSetBit(component + 1)) {
            for (Table table : engine.store.tables.ordered) {
                if (table.has(component)) {
                    table.freeze(component);
                }
            }
        }
        if (check != null) {
            check.beforeSystem();
        }
    }

    private void tidy() {
        for (int component : reindexed) {
            engine.store.indexes.update(component, tables.tables);
        }
        if (type.instance) {
            engine.store.outside = engine.store.pending;
        }
        for (EventReader<?> reader : readers) {
            reader.close();
        }
        for (int component = frozen.nextSetBit(0); component >= 0; component = frozen.nextSetBit(component + 1)) {
            for (Table table : engine.store.tables.ordered) {
                table.thaw(component);
            }
        }
    }

    private void mergeEvents() {
        for (int lane = 0; lane < laneCount; lane++) {
            List<EventWriter<?>> writers = lanes[lane].writers;
            for (int i = 0; i < writers.size(); i++) {
                writers.get(i).merge();
            }
        }
    }

    SystemReport report() {
        if (report == null) {
            report = new SystemReport(type, readers);
        }
        return report;
    }

    long nameHash() {
        long hash = nameHash;
        if (hash == 0) {
            hash = RowRng.hash(type.name);
            nameHash = hash;
        }
        return hash;
    }

    String name() {
        return type.name;
    }

    @Override
    public String toString() {
        return type.name;
    }
}
