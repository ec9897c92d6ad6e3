package dev.colonnade.internal.replay;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.part.LogInput;
import dev.colonnade.internal.replay.LoggedCall.Kind;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Phase;

/**
 * Waits in a world, after a replay, for the call that failed, and gives it its logged input. It leaves once that call is
 * over, or when the world has moved on without it.
 */
final class Rerun extends StandIn {
    private final Engine engine;
    private final LoggedCall call;
    private final HeldSpawns spawns;
    private long tick;
    private boolean running;
    private boolean repeating;

    Rerun(Engine engine, LogInput input, LoggedCall call, HeldSpawns spawns) {
        super(input);
        this.engine = engine;
        this.call = call;
        this.spawns = spawns;
        takeInputs();
    }

    void arm() {
        takeInputs();
        tick = engine.clock().tick();
        running = false;
        engine.setJournal(this);
    }

    private void takeInputs() {
        expect(call.record, "by", "run", "records", "failed", "hook", "before");
    }

    void repeat() {
        engine.enter("repeat");
        try {
            if (engine.ownJournal() instanceof Recorder) {
                throw new ColonnadeException("Cannot repeat the call while the world is recording.");
            }
            arm();
            repeating = true;
            spawns.spawnRest();
            call.run();
        } finally {
            repeating = false;
            engine.store().guard().release();
        }
    }

    @Override
    public void beforeCall(Phase phase, float dt) {
        begin(phase == call.phase);
    }

    @Override
    public void beforeUpdate() {
        begin(call.kind == Kind.UPDATE);
    }

    /** A spawn by hand is the call only if it gives the same entities. */
    @Override
    public void beforeSettle() {
        begin(call.kind == Kind.SETTLE && (repeating || spawns.isRestAlive()));
    }

    @Override
    public void beforeClose() {
        begin(repeating && call.kind == Kind.CLOSE);
    }

    @Override
    public boolean beforeInstance(SystemSpec system) {
        return !running || super.beforeInstance(system);
    }

    @Override
    public boolean beforeHooks() {
        return !running || super.beforeHooks();
    }

    @Override
    public void afterCall(Phase phase) {
        end();
    }

    @Override
    public void afterUpdate() {
        end();
    }

    @Override
    public void afterSettle() {
        end();
    }

    /** The rest of a failed cascade still runs, and must not reach the instance systems. */
    @Override
    public void failed(Throwable thrown) {
        if (!engine.store().guard().isReacting()) {
            end();
        }
    }

    @Override
    public void replaced() {
        leave();
    }

    private void begin(boolean isTheCall) {
        if (engine.clock().tick() == tick) {
            running = isTheCall;
        } else {
            leave();
        }
    }

    private void end() {
        if (running) {
            leave();
        }
    }

    private void leave() {
        running = false;
        if (engine.ownJournal() == this) {
            engine.setJournal(null);
        }
    }
}
