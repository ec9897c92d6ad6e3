package dev.colonnade.internal.schedule;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Events;
import dev.colonnade.SystemException;
import dev.colonnade.SystemInfo;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Failures;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.event.EventReader;
import dev.colonnade.internal.marks.TransientWrites;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One system in one world. A call on the caller's thread lies between {@link #start} and {@link #finish}; the parallel
 * schedule uses {@link #open} and {@link #close}, from whichever thread comes first and last.
 */
public abstract class ScheduledSystem {
    final Engine engine;
    final SystemSpec spec;
    final Phase phase;

    /** Its spec's index, which a plain call would otherwise fetch the spec for. */
    private final int index;

    /** Its place in the phase. */
    final int position;

    final BitSet frozen = new BitSet();
    final EventReader<?>[] readers;
    final TableSet tables;
    final int[] parentComponents;
    final int[] writtenColumns;

    /** Null unless the world is checked and the system is handed arrays. */
    final @Nullable ContractCheck check;

    /** Whether it has {@code @Changed}, and a failed call could drop what it made of the rows that it has seen. */
    final boolean notesVisits;

    /** Null unless it has {@code @SortsRows}. */
    @Nullable
    SortKeys sortKeys;

    /** Null until a system with {@code @Parent} first runs. */
    @Nullable
    ParentsFirstPlan plan;

    LaneState[] lanes = {};

    /** How many lanes the present or last call uses. */
    int laneCount;

    /** Whether it runs in the present phase call, and whether it will in the next. */
    boolean enabled = true;

    boolean switchedOn = true;
    boolean running;

    /** Whether it is running, and not after a load or a restore. */
    private boolean mayChange;

    /** How many times it began. */
    long starts;

    private final Store store;
    private final int[] reindexed;
    private final EventLog<?>[] emitted;

    // Each is null for most systems.
    private final @Nullable ParentChanges parentChanges;
    private final @Nullable TransientWrites transientWrites;
    private final @Nullable Period period;

    /** Whether a call needs more than its loops, which most do not. */
    private final boolean elaborate;

    /** Whether it runs in every call of its phase, with nothing to do before or after its rows. */
    private final boolean plain;

    /** Made on first use, since each class loaded adds to start-up time. */
    private @Nullable SystemReport report;

    private final Set<Throwable> reported = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Makes the next system of a phase. The subclass then asks for its first lane. */
    protected ScheduledSystem(Engine engine, SystemSpec spec, Phase phase) {
        this.engine = engine;
        this.spec = spec;
        this.phase = phase;
        index = spec.index;
        position = phase.systems.length;
        store = engine.store();
        Registry<RecordType<?>> components = store.catalog().components();
        for (String component : spec.frozen) {
            frozen.set(components.indexOf(component));
        }
        boolean hasRows = spec.source == SystemInfo.Source.ENTITIES || spec.source == SystemInfo.Source.COLUMNS;
        tables = hasRows ? store.tables().matching(spec.match) : new TableSet(spec.match, store.catalog());
        sortKeys = spec.sortsRows ? new SortKeys(store) : null;
        check = engine.isChecked() && spec.reachesColumns ? new ContractCheck(spec, store) : null;
        Features features = engine.features();
        readers = new EventReader<?>[spec.events.length];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = features.events()[features.eventTypes().indexOf(spec.events[i])].addReader(
                    spec, phase.index, spec.instance && Drawing.isObserver(spec, store.catalog()));
        }
        parentComponents = components.indexesOf(spec.parents);
        writtenColumns = components.indexesOf(spec.writtenColumns);
        reindexed = components.indexesOf(spec.reindexed);
        EventLog<?>[] logs = {};
        for (String written : spec.writes) {
            int event = features.eventTypes().find(written);
            if (event >= 0) {
                logs = Arrays.copyOf(logs, logs.length + 1);
                logs[logs.length - 1] = features.events()[event];
            }
        }
        emitted = logs;
        notesVisits = spec.changed.length > 0 && (emitted.length > 0 || spec.instance || spec.changes.length > 0);
        parentChanges = spec.watchesParents() ? features.parentChanges() : null;
        period =
                spec.everySeconds > 0 ? new Period(spec.everySeconds, engine.clock(), phase.index == Phase.TICK) : null;
        transientWrites = spec.instance && spec.writes.length > 0 && spec.listens == null
                ? Drawing.transientWrites(Arrays.asList(spec.writes), false, features)
                : null;
        elaborate = sortKeys != null
                || parentChanges != null
                || reindexed.length > 0
                || spec.instance
                || check != null
                || readers.length > 0
                || !frozen.isEmpty();
        plain = !elaborate && !spec.flush && spec.every == 1 && period == null && !spec.conditional;
    }

    /** Makes a lane of the class that generated code takes. */
    protected abstract LaneState newLane();

    public final Engine engine() {
        return engine;
    }

    public final SystemSpec spec() {
        return spec;
    }

    /** Returns the matching tables, in an array that is replaced rather than changed. */
    public final EntityTable[] tables() {
        return tables.tables();
    }

    public final TableSet tableSet() {
        return tables;
    }

    /** Returns the components that its lookups and queries read as they were before it began. */
    public final BitSet frozen() {
        return frozen;
    }

    /** Tells checked mode that a query is about to hand the system a table's arrays. */
    public final void beforeReading(EntityTable table) {
        if (check != null && running) {
            check.beforeReading(table);
        }
    }

    /** Returns whether it will run in the next phase call. */
    public final boolean isSwitchedOn() {
        return switchedOn;
    }

    /** Returns whether its parameters may queue, emit and link now. */
    public final boolean mayChange() {
        return mayChange;
    }

    /** Returns null unless it has {@code everySeconds}. */
    public final @Nullable Period period() {
        return period;
    }

    /** Returns whether the present call has several lanes. */
    public final boolean isSplit() {
        return laneCount > 1;
    }

    public final LaneState firstLane() {
        return lanes[0];
    }

    @SuppressWarnings("unchecked") // The reader's log was made from this type.
    public final <E> Events<E> events(RecordType<E> type) {
        for (EventReader<?> reader : readers) {
            if (reader.log().type() == type) {
                return (Events<E>) reader;
            }
        }
        throw new IllegalStateException(spec.name + " does not read " + type.name());
    }

    public final SystemInfo info() {
        return report();
    }

    /** Returns the fastest kind of loop that any of its lanes uses. */
    public final LoopKind loopKind() {
        LoopKind best = LoopKind.CALLED;
        for (LaneState lane : lanes) {
            best = lane.loopKind().compareTo(best) > 0 ? lane.loopKind() : best;
        }
        return best == LoopKind.CALLED && !spec.instance && !report().hasVisited() ? LoopKind.UNKNOWN : best;
    }

    /** Starts a call on the caller's thread, or returns false if the system is off. */
    public final boolean start() {
        if (plain && enabled && !engine.isMeasuring()) {
            engine.setCurrent(index);
            markRunning();
            return true;
        }
        return startInFull();
    }

    private boolean startInFull() {
        // Later systems rely on a flush, so muting an instance system leaves it in place.
        if (spec.flush && (enabled || spec.instance)) {
            engine.updates().land(phase);
        }
        if (!enabled && !spec.isLifecycle()) {
            return false;
        }
        engine.setCurrent(spec.index);
        if (!isDue()) {
            return false;
        }
        open();
        if (spec.instance && !engine.journal().beforeInstance(spec)) {
            close();
            return false;
        }
        return true;
    }

    public final void finish() {
        if (plain && laneCount == 1 && !engine.isMeasuring()) {
            running = false;
            mayChange = false;
        } else {
            finishInFull();
        }
    }

    private void finishInFull() {
        if (spec.instance) {
            engine.journal().afterInstance(spec);
        }
        if (sortKeys != null) {
            sortKeys.sortRows();
        }
        close();
    }

    /** Returns how many rows or events this call covers, with the rows that a sparse filter leaves out. */
    public final int rowCount() {
        return switch (spec.source) {
            case ENTITIES, COLUMNS -> tables.span();
            case EVENTS -> readers[0].size();
            case ONCE -> 1;
        };
    }

    /** Refuses the use of a parameter that was kept. */
    public final void requireRunning() {
        if (!running) {
            throw refusal();
        }
    }

    /** As {@link #requireRunning}, for a change. */
    public final void requireMayChange() {
        if (!mayChange) {
            throw refusal();
        }
    }

    private ColonnadeException refusal() {
        return running
                ? Guard.sealedAgainst("change the world")
                : new ColonnadeException(
                        "A parameter of " + spec.name
                                + " was used after the system returned. Outside a system, make changes through the world. For a callback that sends events, keep the emitter's lasting().");
    }

    protected final void useLanes(int count) {
        while (lanes.length < count) {
            LaneState[] more = Arrays.copyOf(lanes, lanes.length + 1);
            more[lanes.length] = newLane();
            lanes = more;
        }
        laneCount = count;
    }

    /** Lets go of the tables of its last call, which may have been dropped since. */
    protected abstract void forgetTables();

    /** Gives back the buffers that grew with the rows that it visited. */
    final void trim() {
        forgetTables();
        plan = null;
        if (transientWrites != null) {
            transientWrites.trim();
        }
        if (sortKeys != null) {
            sortKeys = new SortKeys(store);
        }
        for (LaneState lane : lanes) {
            lane.trim();
        }
    }

    final void applySwitch() {
        enabled = switchedOn;
        for (EventReader<?> reader : readers) {
            reader.setEnabled(enabled);
        }
    }

    /** Runs it over rows of a matching table, on the caller's thread. */
    final void runRows(EntityTable table, int from, int to) {
        engine.setCurrent(spec.index);
        engine.code().runRows(spec.index, table, lanes[0], from, to);
    }

    /** Returns whether {@code every}, {@code everySeconds} and {@code @RunIf} let it run now. If not, its events wait. */
    final boolean isDue() {
        if ((spec.every == 1 || phase.calls % spec.every == 0)
                && (period == null || period.isDue())
                && (!spec.conditional || engine.code().allows(spec.index))) {
            return true;
        }
        for (EventReader<?> reader : readers) {
            reader.keepAtMost(engine.eventBacklog());
        }
        return false;
    }

    final void open() {
        markRunning();
        if (engine.isMeasuring()) {
            Tracer tracer = engine.tracer();
            if (tracer != null) {
                tracer.beforeSystem(spec, lanes[0].queue);
            }
            report().startCall();
        }
        if (elaborate) {
            prepare();
        }
        if (engine.isMeasuring()) {
            report().visits(rowsToVisit());
        }
    }

    private void markRunning() {
        running = true;
        mayChange = !store.guard().isSealed();
        starts++;
        laneCount = 1;
    }

    final void close() {
        if (check != null) {
            check.afterSystem();
        }
        if (laneCount > 1) {
            mergeEvents();
        }
        if (engine.isMeasuring()) {
            report().endCall();
        }
        if (elaborate) {
            for (EventReader<?> reader : readers) {
                reader.markSeen();
            }
            tidy();
        }
        running = false;
        mayChange = false;
        Tracer tracer = engine.tracer();
        if (tracer != null) {
            tracer.afterSystem(spec, lanes[0].queue);
        }
    }

    /** Drops whatever a failed phase call left of this system. */
    final void abort() {
        abandon();
        // Events that were read have had their effect, and must not have it twice.
        boolean loses = emitted.length > 0;
        for (EventLog<?> log : emitted) {
            loses &= !log.isNewsRead();
        }
        loses |= hasQueued();
        for (int i = lanes.length - 1; i >= 0; i--) {
            if (loses) {
                lanes[i].undoVisits();
            }
            lanes[i].discard();
        }
    }

    /** Comes before its changes land. No failure may then show it the same rows again. */
    final void beforeLanding() {
        if (notesVisits && hasQueued()) {
            forgetVisits();
        }
    }

    final void forgetVisits() {
        for (LaneState lane : lanes) {
            lane.forgetVisits();
        }
    }

    private boolean hasQueued() {
        for (LaneState lane : lanes) {
            if (lane.queue.size() > 0) {
                return true;
            }
        }
        return false;
    }

    /** Ends a call that threw. */
    final void abandon() {
        if (running) {
            tidy();
            running = false;
            mayChange = false;
        }
        synchronized (reported) {
            reported.clear();
        }
    }

    /** Notes an exception that this system's loop made, to tell it from one that came out of another world. */
    final void reported(SystemException failure) {
        synchronized (reported) {
            reported.add(failure);
        }
    }

    final SystemException blame(Throwable thrown) {
        synchronized (reported) {
            return reported.contains(thrown)
                    ? (SystemException) thrown
                    : new SystemException(spec.name, Entity.NONE, thrown);
        }
    }

    /** Returns what the world's caller gets for what this system threw. It does not throw, even with no memory left. */
    final Throwable failureForCaller(Throwable thrown) {
        try {
            return Failures.forCaller(blame(thrown));
        } catch (OutOfMemoryError e) {
            return e;
        }
    }

    /** Counts the rows that this call will visit, before visiting them sets their change marks. */
    private int rowsToVisit() {
        if (spec.isLifecycle()) {
            return 1;
        }
        if (spec.changed.length == 0) {
            return tables.isPerRow() ? tables.rows() : rowCount();
        }
        int count = 0;
        for (EntityTable table : tables.tables()) {
            count += lanes[0].changeScan().count(table);
        }
        return count;
    }

    private void prepare() {
        if (sortKeys != null) {
            sortKeys.clear(tables.rows());
        }
        holdIndexes(true);
        if (parentChanges != null) {
            parentChanges.beforeSystem(spec);
        }
        if (transientWrites != null) {
            if (spec.trigger == null) {
                transientWrites.before();
            } else {
                // It is called for each entity, so copying every row would make spawning quadratic.
                transientWrites.before(store.guard().subject());
            }
        }
        if (spec.instance) {
            store.pollInput();
            store.setOutside(lanes[0].queue);
            store.takeInput(writtenColumns);
        }
        for (EventReader<?> reader : readers) {
            reader.open();
        }
        for (int component = frozen.nextSetBit(0); component >= 0; component = frozen.nextSetBit(component + 1)) {
            for (EntityTable table : store.tables().ordered()) {
                if (table.hasColumns(component)) {
                    table.freeze(component);
                }
            }
        }
        if (check != null) {
            check.beforeSystem();
        }
    }

    private void holdIndexes(boolean holding) {
        for (int component : reindexed) {
            Objects.requireNonNull(engine.features().indexes()).hold(component, holding);
        }
    }

    private void tidy() {
        holdIndexes(false);
        if (parentChanges != null) {
            parentChanges.afterSystem(spec);
        }
        if (transientWrites != null) {
            transientWrites.after();
        }
        for (int component : reindexed) {
            tellWritten(component);
        }
        if (spec.instance) {
            store.setOutside(store.pending());
            store.takeInput(null);
        }
        // Through the world, it can do what its contract does not show.
        boolean acted = spec.instance && (store.pollInput() || hasQueued());
        for (EventReader<?> reader : readers) {
            reader.close();
            if (acted) {
                reader.stopObserving();
            }
        }
        for (int component = frozen.nextSetBit(0); component >= 0; component = frozen.nextSetBit(component + 1)) {
            for (EntityTable table : store.tables().ordered()) {
                table.thaw(component);
            }
        }
    }

    private void tellWritten(int component) {
        if (!spec.isLifecycle()) {
            store.tellWritten(tables.tables(), component);
            return;
        }
        long slot = store.index().locate(store.guard().subject());
        if (slot != 0 && store.has(slot, component)) {
            store.tellWritten(slot, component);
        }
    }

    private void mergeEvents() {
        for (int lane = 0; lane < laneCount; lane++) {
            lanes[lane].mergeEvents();
        }
    }

    private SystemReport report() {
        if (report == null) {
            report = new SystemReport(spec, readers);
        }
        return report;
    }

    @Override
    public final String toString() {
        return spec.name;
    }
}
