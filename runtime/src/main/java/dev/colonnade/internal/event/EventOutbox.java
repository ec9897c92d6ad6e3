package dev.colonnade.internal.event;

import dev.colonnade.internal.column.RowBuffer;

/**
 * Holds the events that one lane of a split system emits, until the system ends and they join the log in row order.
 *
 * @param <E> the event
 */
public final class EventOutbox<E> {
    private final RowBuffer<E> log;
    private final RowBuffer<E> own;

    public EventOutbox(EventLog<E> log) {
        this.log = log.buffer;
        own = new RowBuffer<>(log.type);
    }

    public RowBuffer<E> buffer() {
        return own;
    }

    public void merge() {
        log.addAll(own.columns(), 0, own.size());
        discard();
    }

    public void discard() {
        own.truncate(0);
    }
}
