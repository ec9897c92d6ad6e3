package dev.colonnade.internal.facade;

import dev.colonnade.Emitter;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.replay.Replayer;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.HeldEvents;

/**
 * Sends events through the world, for callbacks that cannot choose when they run.
 *
 * @param <E> the event
 */
public final class WorldEmitter<E> implements Emitter<E> {
    private final Engine engine;
    private final RecordType<E> type;
    private final HeldEvents held;

    public WorldEmitter(Engine engine, RecordType<E> type) {
        this.engine = engine;
        this.type = type;
        held = engine.updates().heldEvents();
    }

    @Override
    public void emit(E event) {
        Guard guard = engine.store().guard();
        if (guard.isClosed() || guard.isDamaged()) {
            return;
        }
        guard.requireUsable();
        // A replay has the event in its log, even if it also runs the system that set the callback off.
        if (guard.isSealed() || engine.ownJournal() instanceof Replayer) {
            return;
        }
        if (engine.store().isSimulating()) {
            held.hold(type, event, () -> engine.send(type, event));
        } else {
            engine.send(type, event);
        }
    }
}
