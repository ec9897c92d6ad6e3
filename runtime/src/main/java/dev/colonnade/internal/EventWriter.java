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

    protected EventWriter(Lane lane, EventType<E> type) {
        system = lane.system();
        EventLog<E> events = system.engine().features().eventsOf(type);
        log = events.buffer();
        own = lane.newOutbox(events);
    }

    @Override
    public final Emitter<E> lasting() {
        if (lasting == null) {
            lasting = WorldEmitter.of(system.engine(), log.columns().type().javaClass());
        }
        return lasting;
    }

    protected final RecordColumns<E> open() {
        system.requireMayChange();
        RowBuffer<E> target = target();
        target.makeRoom(1);
        return target.columns().typed();
    }

    protected final int nextRow() {
        return target().size();
    }

    protected final void commit() {
        target().commit();
    }

    private RowBuffer<E> target() {
        return system.isSplit() ? own : log;
    }
}
