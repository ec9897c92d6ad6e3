package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one thread needs to run a system over a share of its rows: the parameters, and a queue of its own.
 *
 * <p>Lanes cover consecutive shares, so their changes and events in lane order are in row order.
 */
public final class Lane {
    final SystemRun system;
    final ChangeQueue queue;
    final List<EventWriter<?>> writers = new ArrayList<>();

    /** Where the parent of the rows that are being visited is, or null if they have none. */
    @Nullable
    Table parentTable;

    int parentRow;

    private final Engine engine;
    private final Store store;

    // Made on first use, since most systems need none of them and each class loaded adds to start-up time.
    private @Nullable Handles handles;
    private @Nullable RowRange rows;
    private @Nullable ChangedRows changed;

    Lane(SystemRun system) {
        this.system = system;
        engine = system.engine;
        store = engine.store;
        queue = system.type.trigger != null ? store.reactions : new ChangeQueue(store.type, store.tables, store.index);
    }

    public Clock time() {
        return engine.clock;
    }

    public long rngKey() {
        return RowRng.key(engine.seed, system.nameHash(), system.phase.calls);
    }

    /** Returns a resource's columns, which have one row. */
    public RecordColumns<?> resource(RecordType<?> type) {
        return store.resources[store.type.resources.indexOf(type)];
    }

    public <S> S scratch(Class<S> javaClass) {
        return javaClass.cast(store.scratches[store.type.scratches.indexOf(javaClass)]);
    }

    public RowRange rows(Table table, int from, int to) {
        if (rows == null) {
            rows = new RowRange(system, changed());
        }
        rows.start(table, from, to);
        return rows;
    }

    public ChangedRows changedRows(Table table) {
        return changed().in(table);
    }

    private ChangedRows changed() {
        if (changed == null) {
            changed = new ChangedRows(system);
        }
        return changed;
    }

    /** Returns the columns that hold the parent's value for the n-th {@code @Parent} parameter, or null. */
    public @Nullable RecordColumns<?> parentColumns(int parameter) {
        return parentTable == null ? null : parentTable.find(system.parentComponents[parameter]);
    }

    public int parentRow() {
        return parentRow;
    }

    public Handles handles() {
        if (handles == null) {
            handles = new Handles(this);
        }
        return handles;
    }

    /** Queues a filter's despawn. */
    public void despawn(long id) {
        queue.despawn(id);
    }

    /** Returns the columns of the event that the system runs on. Ordinal 0 is in row {@link #firstEvent}. */
    public RecordColumns<?> eventColumns() {
        return system.readers[0].log.buffer.columns;
    }

    public int firstEvent() {
        return system.readers[0].next;
    }

    public SystemException failure(Table table, int row, Throwable cause) {
        return fail(table.entity(row), cause);
    }

    /** Blames one of the systems of a fused loop, counted from this lane's. */
    public SystemException failure(int member, Table table, int row, Throwable cause) {
        SystemRun failed = Objects.requireNonNull(system.fusion).failedAt(member, row);
        return failed.lane().failure(table, row, cause);
    }

    public SystemException failure(Throwable cause) {
        return fail(Entity.NONE, cause);
    }

    ChangeQueue openQueue() {
        system.requireRunning();
        return queue;
    }

    private SystemException fail(Entity entity, Throwable cause) {
        SystemException failure = new SystemException(system.name(), entity, cause);
        system.reported(failure);
        return failure;
    }
}
