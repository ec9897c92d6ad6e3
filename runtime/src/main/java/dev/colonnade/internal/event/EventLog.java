package dev.colonnade.internal.event;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.RowBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** Null until a snapshot is taken, and in a log that no observer reads. */
    @Nullable
    Serials serials;

    /** Whether observers may stand before events that they have seen. They skip those when the next phase begins. */
    boolean rolledBack;

    /** The buffer's size when the running phase began. */
    private int sizeBeforePhase;

    private boolean newsRead;

    /** How many events were sent before row {@link #start}, less those that a load or a restore brought. */
    long sentBeforeStart;

    public EventLog(RecordType<E> type) {
        this.type = type;
        buffer = new RowBuffer<>(type);
    }

    public EventReader<E> addReader(SystemSpec system, int phase, boolean observes) {
        EventReader<E> reader = new EventReader<>(this, system, phase, observes);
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

    /** Returns how many events have been sent in this world. A load or a restore does not change that. */
    public long sent() {
        return sentBeforeStart + buffer.size() - start;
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

    /** Moves each observer past the events that it had seen before a rollback. */
    public void skipSeen() {
        for (int i = 0; rolledBack && serials != null && i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            if (reader.observes) {
                reader.next = Math.max(reader.next, serials.rowAfter(reader.furthest));
            }
        }
        rolledBack = false;
    }

    /** Cuts the backlog of readers that this phase will not run. A draw phase leaves the simulation's readers alone. */
    public void beforePhase(int phase, boolean draws, int backlog) {
        skipSeen();
        for (int i = 0; i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            if (reader.phase != phase && reader.enabled && (reader.observes || !draws)) {
                reader.keepAtMost(backlog);
            }
        }
        sizeBeforePhase = buffer.size();
        newsRead = false;
    }

    /** Returns whether a static system has read an event that the running phase emitted. */
    public boolean isNewsRead() {
        return newsRead;
    }

    /** Notes that a static system has read up to a row. Systems that overlap may do so at once. */
    void readUpTo(int row) {
        if (row > sizeBeforePhase) {
            newsRead = true;
        }
    }

    /** Drops what a failed call emitted, and what its own readers have not seen, which may be what made it fail. */
    public void afterFailure(int phase) {
        buffer.truncate(sizeBeforePhase);
        for (int i = 0; i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            if (reader.phase == phase) {
                reader.next = buffer.size();
            }
        }
    }

    /** A draw call that has emitted events was input, and so counts for the simulation's readers after all. */
    public void afterPhase(int phase, boolean draws, int backlog) {
        int emitted = buffer.size() - sizeBeforePhase;
        for (int i = 0; i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            boolean spared = draws && !reader.observes && reader.phase != phase;
            if (!reader.enabled && (!spared || emitted > 0)) {
                reader.next = buffer.size();
            } else if (spared && emitted > 0) {
                reader.keepAtMost((long) backlog + emitted);
            }
        }
        trim();
    }

    /** Lets go of the events that every reader has seen. Not while a phase is running. */
    private void trim() {
        int oldest = buffer.size();
        for (int i = 0; i < readers.size(); i++) {
            EventReader<E> reader = readers.get(i);
            oldest = Math.min(oldest, reader.next);
            if (serials != null) {
                reader.passed = Math.max(reader.passed, serials.before(reader.next));
            }
        }
        buffer.columns().release(start, oldest);
        sentBeforeStart += oldest - start;
        start = oldest;
        int unread = buffer.size() - start;
        if (start > 0 && start >= unread) {
            buffer.columns().copyTo(start, buffer.columns(), 0, unread);
            buffer.truncate(unread);
            for (int i = 0; i < readers.size(); i++) {
                readers.get(i).next -= start;
            }
            if (serials != null) {
                serials.copy(serials, start);
            }
            start = 0;
        }
    }
}
