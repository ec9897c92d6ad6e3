package dev.colonnade.internal.schedule;

import dev.colonnade.ColonnadeException;
import dev.colonnade.SystemException;
import dev.colonnade.internal.Clock;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.DeferredCalls;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Landing;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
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
    private final Landing landing;
    private final Clock clock = new Clock();
    private final EventLog<?>[] events;
    private final Phase[] phases;
    private final ScheduledSystem[] systems;
    private final boolean checked;
    private final int statedBacklog;
    private final CallJournal noJournal = new CallJournal();

    private final List<DeferredCalls> deferred = new ArrayList<>();

    /** Null unless the world has lifecycle systems. */
    private @Nullable Lifecycle lifecycle;

    private @Nullable Dispatcher dispatcher;
    private @Nullable Hooks<?> hooks;
    private CallJournal journal = noJournal;
    private long seed;

    /** Fixed for each phase call, since a spawn on another thread must not change it meanwhile. */
    private int eventBacklog;

    private boolean measuring;
    private boolean measuresNext;

    /** Whether a system or the measuring has been switched since the last phase call began. */
    private boolean switched;

    /** The system that the caller's thread last began in this phase call, to blame for what its loop did not catch. */
    private int current = NO_SYSTEM;

    public Engine(GeneratedCode code, Features features, List<String> phaseNames, boolean checked, int eventBacklog) {
        this.code = code;
        this.features = features;
        this.checked = checked;
        statedBacklog = eventBacklog;
        store = features.store();
        store.setJournal(journal);
        landing = new Landing(store);
        events = features.events();
        phases = new Phase[phaseNames.size()];
        for (int i = 0; i < phases.length; i++) {
            phases[i] = new Phase(i, phaseNames.get(i));
        }
        systems = new ScheduledSystem[features.systems().size()];
        for (SystemSpec spec : features.systems()) {
            Phase phase = phases[phaseNames.indexOf(spec.phase)];
            systems[spec.index] = code.newSystem(this, spec, phase);
            phase.add(systems[spec.index]);
        }
        if (phaseNames.contains(Lifecycle.PHASE)) {
            lifecycle = LifecycleCaller.newLifecycle(this, landing);
            deferred.add(lifecycle);
        }
        store.fixRowListeners();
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

    public void setSeed(long seed) {
        this.seed = seed;
    }

    /** Returns null if the world has one thread. */
    public @Nullable Dispatcher dispatcher() {
        return dispatcher;
    }

    public void setDispatcher(Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    public void setHooks(Hooks<?> hooks) {
        this.hooks = hooks;
    }

    public CallJournal journal() {
        return journal;
    }

    public boolean hasJournal() {
        return journal != noJournal;
    }

    /** Tells a recorder or a replayer of all input from now on, or nobody if it is null. */
    public void setJournal(@Nullable CallJournal listening) {
        journal = listening == null ? noJournal : listening;
        store.setJournal(journal);
    }

    /** Switches a system from the next phase call on. */
    public void turn(ScheduledSystem system, boolean on) {
        switched |= system.switchedOn != on;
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

    public void call(Phase phase, float dt) {
        Guard guard = store.guard();
        guard.requireIdle(phase.name);
        if (!(dt >= 0 && dt < Float.POSITIVE_INFINITY)) {
            throw new ColonnadeException(phase.name + "() needs a finite dt of 0 or more, but got " + dt + ".");
        }
        update();
        applySwitches();
        eventBacklog = statedBacklog == DEFAULT_BACKLOG
                ? Math.max(LEAST_DEFAULT_BACKLOG, store.index().nextIndex() - 1)
                : statedBacklog;
        for (EventLog<?> log : events) {
            log.beforePhase(phase.index, eventBacklog);
        }
        journal.beforeCall(phase, dt);
        clock.setDt(dt);
        guard.enterPhase(phase.name);
        try {
            run(phase, dt);
        } finally {
            guard.leavePhase();
            clock.setDt(0);
            for (EventLog<?> log : events) {
                log.afterPhase();
            }
        }
        try {
            land(phase);
        } finally {
            // The systems all ran, even if a lifecycle system then fails.
            phase.calls++;
            if (phase.index == Phase.TICK) {
                clock.moveTo(clock.tick() + 1, clock.elapsed() + dt);
            }
        }
        journal.afterCall(phase);
        landing.requireNoneDropped();
    }

    /** Lands what was queued through the world. */
    public void update() {
        journal.beforeUpdate();
        landing.land(store.pending());
        settle();
        landing.requireNoneDropped();
    }

    /** Lands what a phase call has queued so far: in system order, then row order, then what hooks queued. */
    void land(Phase phase) {
        for (ScheduledSystem system : phase.changers) {
            for (int lane = 0; lane < system.laneCount; lane++) {
                landing.land(system.lanes[lane].queue);
            }
        }
        landing.land(store.pending());
        settle();
    }

    /** Lands what follows from the changes that have just landed. */
    public void settle() {
        landing.land(store.reactions());
        // One listener's calls may make another's due.
        do {
            for (int i = 0; i < deferred.size(); i++) {
                deferred.get(i).settle();
            }
        } while (callsAreDue());
    }

    private boolean callsAreDue() {
        for (int i = 0; i < deferred.size(); i++) {
            if (deferred.get(i).isDue()) {
                return true;
            }
        }
        return false;
    }

    /** Drops the calls that listeners have deferred. */
    public void forgetCalls() {
        for (DeferredCalls calls : deferred) {
            calls.forgetCalls();
        }
    }

    /** Settles what spawns that landed at once set off. */
    public void afterSpawn() {
        if (callsAreDue()) {
            journal.beforeSettle();
            settle();
            journal.afterSettle();
        }
    }

    public <E> void send(RecordType<E> type, E event) {
        store.guard().requireOpen();
        EventLog<E> log = features.eventsOf(type);
        log.append(event);
        journal.sent(log);
        log.afterSend(store.guard());
    }

    /** Queues a despawn of every entity, those whose spawn is queued included. */
    public void despawnAll(ChangeQueue queue) {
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

    /** Closes a world that the user never got, and whose removal systems therefore have nothing outside to release. */
    public void closeUnseen() {
        deferred.clear();
        close();
    }

    public void close() {
        if (store.guard().isClosed()) {
            return;
        }
        store.guard().requireIdle("close");
        try {
            journal.close();
        } finally {
            release();
        }
    }

    private void release() {
        try {
            for (DeferredCalls calls : deferred) {
                calls.beforeClose();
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
            measuring = measuresNext;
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
            if (dispatcher == null) {
                code.runPhase(phase.index);
            } else {
                dispatcher.run(phase);
            }
            current = NO_SYSTEM;
            if (phase.index == Phase.TICK && journal.beforeHooks()) {
                if (hooks != null) {
                    hooks.run(dt);
                }
                journal.afterHooks();
            }
        } catch (Throwable thrown) {
            SystemException failure = current == NO_SYSTEM ? null : systems[current].blame(thrown);
            abort(phase);
            journal.failed(failure == null ? thrown : failure);
            if (failure != null) {
                throw failure;
            }
            throw thrown;
        }
    }

    private void abort(Phase phase) {
        store.discard(store.pending());
        for (int i = phase.systems.length - 1; i >= 0; i--) {
            phase.systems[i].abort();
        }
        for (EventLog<?> log : events) {
            log.afterFailure(phase.index);
        }
    }
}
