package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Schema;
import dev.colonnade.SystemException;
import org.jspecify.annotations.Nullable;

/** One world's state beyond its {@link Store}, and the life of a phase call. */
final class Engine {
    static final int NO_SYSTEM = -1;

    /** In place of a backlog, for one that grows with the world: an event from each entity must outlast a draw. */
    static final int DEFAULT_BACKLOG = -1;

    private static final int LEAST_DEFAULT_BACKLOG = 65_536;

    final BaseWorld world;
    final WorldType type;
    final Store store;
    final Landing landing;
    final Clock clock = new Clock();
    final EventLog<?>[] events;
    final Phase[] phases;
    final SystemRun[] systems;
    final Switchboard<BaseWorld> switchboard;
    private final boolean checked;
    private final int statedBacklog;
    final SaveSettings saves;
    final @Nullable Dispatcher dispatcher;
    /** Fixed for each phase call, since a spawn on another thread must not change it meanwhile. */
    int eventBacklog;

    long seed;
    boolean measuring;
    int tilesFrom = Tiles.MIN_ENTITIES;
    boolean alwaysFuse;

    /** The system that the caller's thread last began in this phase call, to blame for what its loop did not catch. */
    int current = NO_SYSTEM;

    private @Nullable Schema schema;

    Engine(BaseWorld world, WorldBuilder builder) {
        this.world = world;
        type = new WorldType();
        builder.describe(type);
        seed = builder.seed;
        checked = builder.checked;
        statedBacklog = builder.eventBacklog;
        saves = builder.saveSettings();
        store = new Store(type);
        landing = new Landing(store);
        events = new EventLog<?>[type.events.size()];
        for (int i = 0; i < events.length; i++) {
            events[i] = new EventLog<>(type.events.get(i));
        }
        phases = new Phase[type.phases.size()];
        for (int i = 0; i < phases.length; i++) {
            phases[i] = new Phase(i, type.phases.get(i));
        }
        systems = new SystemRun[type.systems.size()];
        for (int i = 0; i < systems.length; i++) {
            SystemType system = type.systems.get(i);
            Phase phase = phases[type.phases.indexOf(system.phase)];
            systems[i] = new SystemRun(this, system, phase, phase.systems.length, i, builder.checked);
            phase.add(systems[i]);
        }
        if (type.phases.contains(Lifecycle.PHASE)) {
            store.lifecycle = new Lifecycle(this, phases[type.phases.indexOf(Lifecycle.PHASE)]);
        }

        switchboard = new Switchboard<>(this, world);
        // A check compares whole arrays, which only works while nothing else writes them.
        dispatcher = builder.dispatcher == null || builder.checked ? null : builder.dispatcher.apply(this);
    }

    /** Threads may race to make it, which is harmless: it has no state of its own. */
    Schema schema() {
        Schema known = schema;
        if (known == null) {
            known = WorldSchema.of(store);
            schema = known;
        }
        return known;
    }

    /** Returns whether each system must finish before the next begins, since timings and checks are per system. */
    boolean runsOneByOne() {
        return measuring || checked;
    }

    void call(Phase phase, float dt) {
        Gate gate = store.gate;
        gate.requireIdle(phase.name);
        if (!(dt >= 0 && dt < Float.POSITIVE_INFINITY)) {
            throw new ColonnadeException(phase.name + "() needs a finite dt of 0 or more, but got " + dt + ".");
        }
        update();
        switchboard.apply();
        eventBacklog = statedBacklog == DEFAULT_BACKLOG
                ? Math.max(LEAST_DEFAULT_BACKLOG, store.index.used - 1)
                : statedBacklog;
        for (EventLog<?> log : events) {
            log.beforePhase(phase, eventBacklog);
        }
        if (store.journal != null) {
            store.journal.beforeCall(phase, dt);
        }
        clock.dt = dt;
        gate.enterPhase(phase.name);
        try {
            run(phase, dt);
        } finally {
            gate.inPhase = false;
            clock.dt = 0;
            for (EventLog<?> log : events) {
                log.afterPhase();
            }
        }
        try {
            land(phase);
        } finally {
            // The systems all ran, even if a lifecycle system then fails.
            phase.calls++;
            if (phase.index == WorldType.TICK) {
                clock.tick++;
                clock.elapsed += dt;
            }
        }
        if (store.journal != null) {
            store.journal.afterCall(phase);
        }
        landing.requireNoneDropped();
    }

    /** Lands what was queued through the world. */
    void update() {
        if (store.journal != null) {
            store.journal.beforeUpdate();
        }
        landing.land(store.pending);
        settle();
        landing.requireNoneDropped();
    }

    /** Lands what a phase call has queued so far: in system order, then row order, then what hooks queued. */
    void land(Phase phase) {
        for (SystemRun system : phase.changers) {
            for (int lane = 0; lane < system.laneCount; lane++) {
                landing.land(system.lanes[lane].queue);
            }
        }
        landing.land(store.pending);
        settle();
    }

    /** Lands what follows from the changes that have just landed. */
    void settle() {
        landing.land(store.reactions);
        if (store.lifecycle != null) {
            store.lifecycle.settle();
        }
    }

    <E> void send(EventType<E> eventType, E event) {
        store.gate.requireOpen();
        EventLog<?> log = events[type.events.indexOf(eventType)];
        log.buffer.makeRoom(1);
        log.buffer.columns.as(eventType).set(log.buffer.size, event);
        log.buffer.size++;
        if (store.journal != null) {
            store.journal.sent(log);
        }
        if (log.readers.isEmpty() && !store.gate.inPhase) {
            log.trim();
        }
    }

    void close() {
        if (store.gate.closed) {
            return;
        }
        store.gate.requireIdle("close");
        try {
            if (store.journal != null) {
                store.journal.close();
            }
        } finally {
            release();
        }
    }

    private void release() {
        try {
            if (store.lifecycle != null) {
                store.lifecycle.beforeClose();
            }
        } finally {
            if (dispatcher != null) {
                dispatcher.close();
            }
            store.close();
            for (EventLog<?> log : events) {
                log.buffer.truncate(0);
            }
        }
    }

    private void run(Phase phase, float dt) {
        current = NO_SYSTEM;
        try {
            if (dispatcher == null) {
                world.runPhase(phase.index);
            } else {
                dispatcher.run(phase);
            }
            current = NO_SYSTEM;
            if (phase.index == WorldType.TICK && (store.journal == null || store.journal.beforeHooks())) {
                switchboard.runHooks(dt);
                if (store.journal != null) {
                    store.journal.afterHooks();
                }
            }
        } catch (Throwable thrown) {
            SystemException failure = current == NO_SYSTEM ? null : systems[current].blame(thrown);
            abort(phase);
            if (store.journal != null) {
                store.journal.failed(failure == null ? thrown : failure);
            }
            if (failure != null) {
                throw failure;
            }
            throw thrown;
        }
    }

    private void abort(Phase phase) {
        store.discard(store.pending);
        for (int i = phase.systems.length - 1; i >= 0; i--) {
            phase.systems[i].abort();
        }
        for (EventLog<?> log : events) {
            log.afterFailure(phase);
        }
    }
}
