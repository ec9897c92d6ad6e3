package dev.colonnade.internal.facade;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.schedule.LaneState;

/**
 * A lane's adds and removals of one component.
 *
 * @param <C> the component
 */
public final class QueuedChanges<C> implements Changes<C> {
    private final LaneState lane;
    private final RecordType<C> type;
    private final int component;

    public QueuedChanges(LaneState lane, RecordType<C> type) {
        this.lane = lane;
        this.type = type;
        component = lane.system().engine().store().componentOf(type);
    }

    @Override
    public void add(Entity entity, C value) {
        lane.openQueue().add(Require.id(entity), component, type, value);
    }

    @Override
    public void remove(Entity entity) {
        lane.openQueue().remove(Require.id(entity), component);
    }

    public void remove(long id) {
        lane.queue().remove(id, component);
    }

    /** Returns the columns whose row {@link #nextRow} takes the value of an add, which {@link #commitAdd} then queues. */
    public RecordColumns<?> openAdd() {
        return lane.queue().openAdd(component).columns().typed();
    }

    public int nextRow() {
        return lane.queue().nextAdded(component);
    }

    public void commitAdd(long id) {
        lane.queue().commitAdd(id, component);
    }
}
