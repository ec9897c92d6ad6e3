package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.column.RowBuffer;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.event.EventOutbox;
import dev.colonnade.internal.event.EventReader;
import dev.colonnade.internal.marks.ChangeScan;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.SparseColumns;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one thread needs to run a system over a share of its rows: a queue and event buffers of its own.
 *
 * <p>Lanes cover consecutive shares, so their changes and events in lane order are in row order.
 */
public abstract class LaneState {
    static final int NO_ROW = -1;

    final ScheduledSystem system;
    final ChangeQueue queue;

    /** Where the parent of the rows that are being visited is, or null if they have none. */
    @Nullable
    EntityTable parentTable;

    int parentRow;

    /** The steps of the system's {@link ParentsFirstPlan} that the present call may take. */
    int firstStep;

    int endStep;

    /** Whether the loop has ever asked for them. */
    boolean takesSteps;

    private long[] matches = {};

    /** The row at which a fused loop failed, or {@link #NO_ROW}. */
    int failedRow = NO_ROW;

    private final List<EventOutbox<?>> outboxes = new ArrayList<>();

    private @Nullable ChangeScan changeScan;

    /** The changed entities that it has visited in this phase call, or null if a failure could lose nothing of them. */
    private final @Nullable IdBuffer visited;

    protected LaneState(ScheduledSystem system) {
        visited = system.notesVisits ? new IdBuffer() : null;
        this.system = system;
        Store store = system.engine.store();
        queue = system.spec.isLifecycle() ? store.reactions() : store.newQueue();
    }

    /** Returns which loop has run its rows. */
    protected abstract LoopKind loopKind();

    public final ScheduledSystem system() {
        return system;
    }

    public final ChangeQueue queue() {
        return queue;
    }

    /** As {@link #queue}, for a parameter that the user may have kept. */
    public final ChangeQueue openQueue() {
        system.requireMayChange();
        return queue;
    }

    /** Returns a new buffer for the events that this lane emits while its system is split. */
    public final <E> RowBuffer<E> newOutbox(EventLog<E> log) {
        EventOutbox<E> outbox = new EventOutbox<>(log);
        outboxes.add(outbox);
        return outbox.buffer();
    }

    /** Returns how many calls of the system's phase have finished. */
    protected final long phaseCalls() {
        return system.phase.calls;
    }

    /** Returns the system's place in the event that it runs on. */
    protected final EventReader<?> reader() {
        return system.readers[0];
    }

    /** Returns the columns that hold the parent's value for the n-th {@code @Parent} parameter, or null. */
    protected final @Nullable RecordColumns<?> findParentColumns(int parameter) {
        int component = system.parentComponents[parameter];
        return parentTable == null || !parentTable.has(component, parentRow)
                ? null
                : parentTable.columnsOf(component).typed();
    }

    protected final int[] rowsOfSteps() {
        takesSteps = true;
        return Objects.requireNonNull(system.plan).rows;
    }

    protected final int[] parentRowsOfSteps() {
        return Objects.requireNonNull(system.plan).parentRows;
    }

    protected final int stepsFrom() {
        return firstStep;
    }

    protected final int stepsTo() {
        return endStep;
    }

    protected final long[] findMatches(EntityTable table, int from, int to) {
        if (SparseColumns.words(to) > matches.length) {
            matches = new long[Growth.steady(matches.length, SparseColumns.words(to))];
        }
        system.tables.fill(table, from, to, matches);
        return matches;
    }

    protected final void noteKey(EntityTable table, int row, long key) {
        Objects.requireNonNull(system.sortKeys).add(table, row, key);
    }

    protected final int rowOfParent() {
        return parentRow;
    }

    protected final SystemException fail(Entity entity, Throwable cause) {
        SystemException failure = new SystemException(system.spec.name, entity, cause);
        system.reported(failure);
        return failure;
    }

    /** Blames one of the systems of a fused loop, counted from this lane's, and notes where the loop stopped. */
    protected final SystemException failFused(int member, EntityTable table, int row, Throwable cause) {
        ScheduledSystem failed = system.phase.systems[system.position + member];
        failedRow = row;
        system.engine.setCurrent(failed.spec.index);
        return failed.firstLane().fail(table.entity(row), cause);
    }

    /** Generated loops have a scan of their own: returning theirs here would load both classes in every world. */
    final ChangeScan changeScan() {
        if (changeScan == null) {
            changeScan = new ChangeScan(system.engine.features().changes(), system.spec, system.tables, visited);
        }
        return changeScan;
    }

    protected final @Nullable IdBuffer visited() {
        return visited;
    }

    final void forgetVisits() {
        if (visited != null) {
            visited.clear();
        }
    }

    /** Makes the system see again the entities that it has visited in this phase call. */
    final void undoVisits() {
        if (visited != null && visited.size() > 0) {
            system.engine.features().changes().revisit(system.spec, visited);
        }
    }

    /** Lets go of the parameters that hold buffers or a table's arrays. The next call makes them again. */
    protected abstract void dropParameters();

    final void trim() {
        queue.trim();
        dropParameters();
        changeScan = null;
        if (visited != null) {
            visited.trim();
        }
        matches = new long[0];
        for (int i = 0; i < outboxes.size(); i++) {
            outboxes.get(i).buffer().trim();
        }
    }

    final void mergeEvents() {
        for (int i = 0; i < outboxes.size(); i++) {
            outboxes.get(i).merge();
        }
    }

    /** Drops the changes and events of a call that failed. */
    final void discard() {
        system.engine.store().discard(queue);
        for (int i = 0; i < outboxes.size(); i++) {
            outboxes.get(i).discard();
        }
    }
}
