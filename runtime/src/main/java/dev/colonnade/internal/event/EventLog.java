package dev.colonnade.internal.event;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.RowBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The events of one type that some reader has not seen, oldest first.
 *
 * <p>Rows before {@code start} are spent. They are cut off once they outnumber the rest, so memory stays flat and each
 * event moves at most once on average.
 *
 * @param <E> the event
 */
public final class EventLog<E> {
    final RecordType<E> type;
    final RowBuffer<E> buffer;
    final List<EventReader<E>> readers = new ArrayList<>();
    int start;

    /** The buffer's size when the running phase began. */
    private int sizeBeforePhase;

    public EventLog(RecordType<E> type) {
        this.type = type;
        buffer = new RowBuffer<>(type);
    }

    public EventReader<E> addReader(SystemSpec system, int phase) {
        EventReader<E> reader = new EventReader<>(this, system, phase);
        readers.add(reader);
        return reader;
    }

    public RecordType<E> type() {
        return type;
    }

    /** Returns the events, spent ones included. */
    public RowBuffer<E> buffer() {
        return buffer;
    }

    public void append(E event) {
        buffer.makeRoom(1);
        buffer.columns().typed().set(buffer.size(), event);
        buffer.commit();
    }

    /** Follows an event from outside, which would pile up if no system reads it and no phase is called. */
    public void afterSend(Guard guard) {
        if (readers.isEmpty() && !guard.isInPhase()) {
            trim();
        }
    }

    /** Cuts the backlog of readers that this phase will not run. */
    public void beforePhase(int phase, int backlog) {
        for (int i = 0; i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            if (reader.phase != phase && reader.enabled) {
                reader.keepAtMost(backlog);
            }
        }
        sizeBeforePhase = buffer.size();
    }

    /** Drops what a failed call emitted, and what its own readers have not seen, which may be what made it fail. */
    public void afterFailure(int phase) {
        buffer.truncate(sizeBeforePhase);
        for (EventReader<E> reader : readers) {
            if (reader.phase == phase) {
                reader.next = buffer.size();
            }
        }
    }

    public void afterPhase() {
        for (int i = 0; i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            if (!reader.enabled) {
                reader.next = buffer.size();
            }
        }
        trim();
    }

    /** Lets go of the events that every reader has seen. Not while a phase is running. */
    private void trim() {
        int oldest = buffer.size();
        for (int i = 0; i < readers.size(); i++) {
            oldest = Math.min(oldest, readers.get(i).next);
        }
        buffer.columns().release(start, oldest);
        start = oldest;
        int unread = buffer.size() - start;
        if (start > 0 && start >= unread) {
            buffer.columns().copyTo(start, buffer.columns(), 0, unread);
            buffer.truncate(unread);
            for (int i = 0; i < readers.size(); i++) {
                readers.get(i).next -= start;
            }
            start = 0;
        }
    }
}
