package dev.colonnade.internal.facade;

import dev.colonnade.Emitter;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.schedule.Engine;

/**
 * Sends events through the world, for callbacks that cannot choose when they run.
 *
 * @param <E> the event
 */
public final class WorldEmitter<E> implements Emitter<E> {
    private final Engine engine;
    private final RecordType<E> type;

    private WorldEmitter(Engine engine, RecordType<E> type) {
        this.engine = engine;
        this.type = type;
    }

    @SuppressWarnings("unchecked") // The registry is keyed by each event's own class.
    public static <E> Emitter<E> of(Engine engine, Class<E> event) {
        Registry<RecordType<?>> types = engine.features().eventTypes();
        return new WorldEmitter<>(engine, (RecordType<E>) types.get(types.indexOf(event)));
    }

    @Override
    public void emit(E event) {
        Guard guard = engine.store().guard();
        if (guard.isClosed() || guard.isDamaged()) {
            return;
        }
        guard.requireUsable();
        if (!guard.isSealed()) {
            engine.send(type, event);
        }
    }
}
