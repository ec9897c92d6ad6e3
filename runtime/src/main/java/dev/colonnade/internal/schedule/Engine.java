package dev.colonnade.internal.schedule;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.Clock;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Failures;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.lifecycle.Restores;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One world's clock, phases and systems, and the life of a phase call. */
public final class Engine {
    /** In place of a backlog, for one that grows with the world: an event from each entity must outlast a draw. */
    public static final int DEFAULT_BACKLOG = -1;

    static final int NO_SYSTEM = -1;

    private static final int LEAST_DEFAULT_BACKLOG = 65_536;

    private final GeneratedCode code;
    private final Features features;
    private final Store store;
    private final Updates updates;
    private final List<String> phaseNames;
    private final Clock clock = new Clock();
    private final EventLog<?>[] events;
    private final Phase[] phases;
    private final ScheduledSystem[] systems;
    private final boolean checked;
    private final boolean inlines;
    private boolean forcesVectors;
    private final int statedBacklog;
    private final CallJournal noJournal = new CallJournal();

    /** Null unless the world has lifecycle systems. */
    private @Nullable Lifecycle lifecycle;

    private @Nullable Dispatcher dispatcher;
    private @Nullable Hooks<?> hooks;

    /** The recorder or the replayer, and what hears of input: that journal, or a witness around it. */
    private CallJournal ownJournal = noJournal;

    private CallJournal journal = noJournal;
    private @Nullable UnaryOperator<CallJournal> witness;
    private @Nullable Tracer tracer;
    private long seed;

    /** Fixed for each phase call, since a spawn on another thread must not change it meanwhile. */
    private int eventBacklog;

    private boolean measuring;
    private boolean measuresNext;
    private boolean measuresForTool;

    /** The ticks that have run and the sum of their steps. Unlike the clock, they never go back. */
    private long ticksRun;

    private double secondsRun;

    /** Whether a system or the measuring has been switched since the last phase call began. */
    private boolean switched;

    /** The system that the caller's thread last began in this phase call, to blame for what its loop did not catch. */
    private int current = NO_SYSTEM;

    public Engine(
            GeneratedCode code,
            Features features,
            List<String> phaseNames,
            boolean checked,
            boolean inlines,
            int eventBacklog) {
        this.code = code;
        this.features = features;
        this.checked = checked;
        this.inlines = inlines;
        statedBacklog = eventBacklog;
        store = features.store();
        store.setJournal(journal);
        updates = new Updates(features);
        this.phaseNames = phaseNames;
        events = features.events();
        phases = new Phase[phaseNames.size()];
        for (int i = 0; i < phases.length; i++) {
            phases[i] = new Phase(i, phaseNames.get(i), features);
        }
        systems = new ScheduledSystem[features.systems().size()];
        for (SystemSpec spec : features.systems()) {
            Phase phase = phases[phaseNames.indexOf(spec.phase)];
            systems[spec.index] = code.newSystem(this, spec, phase);
            phase.add(systems[spec.index]);
        }
        if (phaseNames.contains(Lifecycle.PHASE)) {
            lifecycle = LifecycleCaller.newLifecycle(this, updates.landing);
            updates.add(lifecycle);
        }
        store.fixRowListeners();
    }

    /** Returns the engine of an empty world of this class, which can hold state but has no indexes and is never run. */
    public Engine newTwin() {
        return new Engine(code, features.newTwin(), phaseNames, false, false, statedBacklog);
    }

    public Updates updates() {
        return updates;
    }

    public Store store() {
        return store;
    }

    public Features features() {
        return features;
    }

    /** Returns null unless the world has lifecycle systems. */
    public @Nullable Lifecycle lifecycle() {
        return lifecycle;
    }

    /** Returns null unless an instance system is a listener. */
    public @Nullable Restores restores() {
        return lifecycle == null ? null : lifecycle.restores();
    }

    public Clock clock() {
        return clock;
    }

    public Phase[] phases() {
        return phases;
    }

    public ScheduledSystem[] systems() {
        return systems;
    }

    public long seed() {
        return seed;
    }

    public boolean inlines() {
        return inlines;
    }

    /** Uses each vector loop from the first row on, however slow it is, so that tests cover it. */
    public void alwaysVector() {
        forcesVectors = true;
    }

    public boolean forcesVectors() {
        return forcesVectors;
    }

    public void setSeed(long seed) {
        this.seed = seed;
    }

    /** Returns null if the world has one thread. */
    public @Nullable Dispatcher dispatcher() {
        return dispatcher;
    }

    public void setDispatcher(@Nullable Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    public void setHooks(Hooks<?> hooks) {
        this.hooks = hooks;
    }

    /** What systems do after a load or a restore changes no state, and so is no input. */
    public CallJournal journal() {
        return store.guard().isSealed() ? noJournal : journal;
    }

    /** Tells a recorder or a replayer of all input from now on, or nobody if it is null. */
    public void setJournal(@Nullable CallJournal listening) {
        ownJournal = listening == null ? noJournal : listening;
        journal = witness == null ? ownJournal : witness.apply(ownJournal);
        store.setJournal(journal);
    }

    /** Returns what {@link #setJournal} was given, without a witness. */
    public CallJournal ownJournal() {
        return store.guard().isSealed() ? noJournal : ownJournal;
    }

    /** Lets a tool hear of all input too, by wrapping each journal that the world has from now on. Null ends that. */
    public void setWitness(@Nullable UnaryOperator<CallJournal> wrapper) {
        witness = wrapper;
        setJournal(ownJournal);
    }

    public boolean hasWitness() {
        return witness != null;
    }

    /** Runs the systems one by one on the caller's thread and tells a tracer, until it is given null. The world is at rest. */
    public void setTracer(@Nullable Tracer listening) {
        tracer = listening;
        measuring |= listening != null;
        switched = true;
    }

    /** As {@link #measure}, for a tool, which must not undo the game's own choice. */
    public void measureForTool(boolean on) {
        measuresForTool = on;
        switched = true;
    }

    /**
     * Returns how many calls of {@code tick} have begun, whether or not they failed. If it has no systems, the calls of
     * every other phase but those that draw count too.
     */
    public long stepsBegun() {
        long count = 0;
        for (int i = 0; i < (phases[Phase.TICK].systems.length == 0 ? phases.length : 1); i++) {
            count += phases[i].draws ? 0 : phases[i].begun;
        }
        return count;
    }

    /** Returns how many calls of {@code tick} have failed before they could move the clock. The world is at rest. */
    public long ticksFailed() {
        return phases[Phase.TICK].begun - ticksRun;
    }

    public long ticksRun() {
        return ticksRun;
    }

    public double secondsRun() {
        return secondsRun;
    }

    /** Returns null until the systems have been asked for. */
    public @Nullable Hooks<?> hooks() {
        return hooks;
    }

    @Nullable
    Tracer tracer() {
        return tracer;
    }

    /** Switches a system from the next phase call on. */
    public void turn(ScheduledSystem system, boolean on) {
        switched |= system.switchedOn != on;
        if (system.switchedOn != on && !system.spec.instance) {
            store.noteInput();
        }
        system.switchedOn = on;
    }

    /** Switches the timing of systems from the next phase call on. */
    public void measure(boolean on) {
        measuresNext = on;
        switched = true;
    }

    GeneratedCode code() {
        return code;
    }

    boolean isChecked() {
        return checked;
    }

    boolean isMeasuring() {
        return measuring;
    }

    /** Returns whether each system must finish before the next begins, since timings and checks are per system. */
    boolean runsOneByOne() {
        return measuring || checked;
    }

    int eventBacklog() {
        return eventBacklog;
    }

    ScheduledSystem current() {
        return systems[current];
    }

    void setCurrent(int system) {
        current = system;
    }

    /** Starts a call that needs the whole world at rest. If it returns, the caller must release the guard. */
    public void enter(String call) {
        Guard guard = store.guard();
        guard.claim();
        try {
            guard.requireIdle(call);
            updates.finish();
        } catch (Throwable thrown) {
            guard.release();
            throw thrown;
        }
    }

    public void call(Phase phase, float dt) {
        enter(phase.name);
        try {
            if (!(dt >= 0 && dt < Float.POSITIVE_INFINITY)) {
                throw new ColonnadeException(phase.name + "() needs a finite dt of 0 or more, but got " + dt + ".");
            }
            updates.update();
            applySwitches();
            phase.beforeCall();
            journal.beforeCall(phase, dt);
            if (tracer != null) {
                tracer.beforeCall(phase.name, phase.index == Phase.TICK);
            }
            runAndLand(phase, dt);
            updates.deliverHeld();
            if (tracer != null) {
                tracer.afterCall(phase.index == Phase.TICK);
            }
            journal.afterCall(phase);
        } finally {
            try {
                updates.deliverHeld();
            } finally {
                store.guard().release();
            }
        }
    }

    private void runAndLand(Phase phase, float dt) {
        eventBacklog = statedBacklog == DEFAULT_BACKLOG
                ? Math.max(LEAST_DEFAULT_BACKLOG, store.index().nextIndex() - 1)
                : statedBacklog;
        for (EventLog<?> log : events) {
            log.beforePhase(phase.index, phase.draws, eventBacklog);
        }
        clock.setDt(dt);
        store.guard().enterPhase(phase.name);
        try {
            run(phase, dt);
        } finally {
            store.guard().leavePhase();
            clock.setDt(0);
            for (EventLog<?> log : events) {
                log.afterPhase(phase.index, phase.draws, eventBacklog);
            }
            phase.afterSystems();
            features.markParentChanges();
        }
        try {
            updates.land(phase);
            updates.landing.requireNoneDropped();
        } catch (Throwable thrown) {
            journal.failed(thrown);
            throw thrown;
        } finally {
            // The systems all ran, even if their changes then fail.
            phase.countCall();
            if (phase.index == Phase.TICK) {
                clock.moveTo(clock.tick() + 1, clock.elapsed() + dt);
                ticksRun++;
                secondsRun += dt;
            }
        }
    }

    /** Settles what spawns that landed at once set off. */
    public void afterSpawn() {
        updates.afterSpawn();
    }

    public <E> void send(RecordType<E> type, E event) {
        store.guard().requireChangeable();
        EventLog<E> log = features.eventsOf(type);
        log.append(event);
        store.noteInput();
        journal.sent(log);
        log.afterSend(store.guard());
    }

    /** Queues a despawn of every entity, those whose spawn is queued included. */
    public void despawnAll(ChangeQueue queue) {
        // Room first, so that all are despawned or none.
        queue.makeRoom(store.index().alive() + queuedChanges());
        // Queued spawns go newest first, whichever system made them. Hooks, which queue in pending, run last.
        queue.despawnSpawnsOf(store.pending());
        for (Phase phase : phases) {
            for (int i = phase.changers.length - 1; i >= 0; i--) {
                queue.despawnSpawnsOf(phase.changers[i].lanes[0].queue);
            }
        }
        for (EntityTable table : store.tables().ordered()) {
            // Last row first, so that no row has to fill a hole.
            for (int row = table.size() - 1; row >= 0; row--) {
                queue.despawn(table.ids()[row]);
            }
        }
    }

    private int queuedChanges() {
        int count = store.pending().size();
        for (ScheduledSystem system : systems) {
            count += system.lanes[0].queue.size();
        }
        return count;
    }

    /** Closes a world that the user never got. Only the listeners that have followed its load have anything to release. */
    public void closeUnseen() {
        try {
            Restores restores = restores();
            if (restores != null && !store.guard().isDamaged()) {
                restores.unmatchAll();
            }
        } finally {
            updates.dropListeners();
            close();
        }
    }

    public void close() {
        Guard guard = store.guard();
        if (guard.isClosed()) {
            return;
        }
        guard.claim();
        try {
            if (!guard.isDamaged()) {
                guard.requireIdle("close");
            }
            try {
                journal.beforeClose();
                release();
            } finally {
                journal.afterClose();
            }
        } finally {
            guard.release();
        }
    }

    private void release() {
        try {
            if (!store.guard().isDamaged()) {
                updates.beforeClose();
            }
        } finally {
            if (dispatcher != null) {
                dispatcher.close();
            }
            store.close();
            for (EventLog<?> log : events) {
                log.buffer().truncate(0);
            }
        }
    }

    private void applySwitches() {
        if (switched) {
            switched = false;
            measuring = measuresNext || measuresForTool || tracer != null;
            for (ScheduledSystem system : systems) {
                system.applySwitch();
            }
        }
        if (hooks != null) {
            hooks.applyChanges();
        }
    }

    private void run(Phase phase, float dt) {
        current = NO_SYSTEM;
        try {
            if (dispatcher == null || tracer != null) {
                code.runPhase(phase.index);
            } else {
                dispatcher.run(phase);
            }
            current = NO_SYSTEM;
            if (phase.index == Phase.TICK) {
                runHooks(dt);
            }
        } catch (Throwable thrown) {
            Throwable failure =
                    current == NO_SYSTEM ? Failures.forCaller(thrown) : systems[current].failureForCaller(thrown);
            // First, while the queues still hold the input of the system that failed.
            journal.failed(failure);
            abort(phase);
            throw Failures.unchecked(failure);
        }
    }

    private void runHooks(float dt) {
        if (tracer != null) {
            tracer.beforeHooks();
        }
        if (journal.beforeHooks()) {
            if (hooks != null) {
                hooks.run(store, dt, journal);
            }
            journal.afterHooks();
        }
        if (tracer != null) {
            tracer.afterHooks();
        }
    }

    private void abort(Phase phase) {
        if (store.guard().isDamaged()) {
            return;
        }
        try {
            updates.dropHeld();
            store.discard(store.pending());
            for (int i = phase.systems.length - 1; i >= 0; i--) {
                phase.systems[i].abort();
            }
            for (EventLog<?> log : events) {
                log.afterFailure(phase.index);
            }
        } catch (Throwable thrown) {
            store.guard().damage(thrown);
            throw thrown;
        }
    }
}
