package dev.colonnade.internal;

import dev.colonnade.Emitter;

/**
 * One lane's emitter. The subclass writes row {@link #nextRow} of {@link #open}, then calls {@link #commit}.
 *
 * <p>A system that is not split writes straight to the log. A split one writes to a buffer per lane, and the buffers
 * join the log in row order when it ends.
 *
 * @param <E> the event
 */
public abstract class EventWriter<E> implements Emitter<E> {
    private final Lane lane;
    private final RowBuffer<E> log;
    private final RowBuffer<E> own;

    @SuppressWarnings("unchecked") // The log was made from this type.
    protected EventWriter(Lane lane, EventType<E> type) {
        this.lane = lane;
        Engine engine = lane.system.engine;
        log = (RowBuffer<E>) engine.events[engine.type.events.indexOf(type)].buffer;
        own = new RowBuffer<>(type);
    }

    protected final RecordColumns<E> open() {
        lane.system.requireRunning();
        RowBuffer<E> target = target();
        target.makeRoom(1);
        return target.columns;
    }

    protected final int nextRow() {
        return target().size;
    }

    protected final void commit() {
        target().size++;
    }

    final void merge() {
        log.addAll(own.columns, 0, own.size);
        discard();
    }

    final void discard() {
        own.truncate(0);
    }

    private RowBuffer<E> target() {
        return lane.system.laneCount > 1 ? own : log;
    }
}
