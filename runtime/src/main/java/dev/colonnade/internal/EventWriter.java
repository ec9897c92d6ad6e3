package dev.colonnade.internal;

import dev.colonnade.Emitter;
import dev.colonnade.internal.column.RowBuffer;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.facade.WorldEmitter;
import dev.colonnade.internal.schedule.ScheduledSystem;
import org.jspecify.annotations.Nullable;

/**
 * One lane's emitter. The subclass writes row {@link #nextRow} of {@link #open}, then calls {@link #commit}.
 *
 * <p>A system that is not split writes straight to the log. A split one writes to a buffer per lane, and the buffers
 * join the log in row order when it ends.
 *
 * @param <E> the event
 */
public abstract class EventWriter<E> implements Emitter<E> {
    private final ScheduledSystem system;
    private final RowBuffer<E> log;
    private final RowBuffer<E> own;
    private @Nullable Emitter<E> lasting;

    // The buffer in use and its columns are kept here, so that few loads lie on the way to an event's cells.
    private RowBuffer<E> target;
    private RecordColumns<E> typed;
    private boolean split;

    protected EventWriter(Lane lane, EventType<E> type) {
        system = lane.system();
        EventLog<E> events = system.engine().features().eventsOf(type);
        log = events.buffer();
        own = lane.newOutbox(events);
        target = log;
        typed = log.columns().typed();
    }

    @Override
    public final Emitter<E> lasting() {
        if (lasting == null) {
            lasting = new WorldEmitter<>(system.engine(), log.columns().type());
        }
        return lasting;
    }

    protected final RecordColumns<E> open() {
        system.requireMayChange();
        if (system.isSplit() != split) {
            switchBuffers();
        }
        target.makeRoom(1);
        return typed;
    }

    protected final int nextRow() {
        return target.size();
    }

    protected final void commit() {
        target.commit();
    }

    private void switchBuffers() {
        split = !split;
        target = split ? own : log;
        typed = target.columns().typed();
    }
}
