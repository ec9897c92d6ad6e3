package dev.colonnade.internal.lifecycle;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.RowBuffer;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WriteWatcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares the rows that an instance listener may have written with what they held before. A replay does not run it, so
 * a change to a saved field is logged, and any other write leaves no change mark. After a load or a restore, a change to
 * a saved field is undone and refused instead.
 */
public final class ListenerWrites implements WriteWatcher {
    private final Store store;

    /** By system, the components that it writes. */
    private final int[][] written;

    /** By component, or null until one of its rows is watched. */
    private final @Nullable Watched[] watched;

    private final Columns<?>[] resources;

    /** The first field whose write was undone in the present call. */
    private @Nullable RecordType<?> refusedType;

    private int refusedField;

    private boolean inCall;

    ListenerWrites(Store store, List<SystemSpec> systems) {
        this.store = store;
        watched = new Watched[store.catalog().components().size()];
        resources = Store.newResources(store.catalog());
        written = new int[systems.size()][];
        for (SystemSpec system : systems) {
            written[system.index] = Tables.indexesOf(RowCopies.named(store.catalog(), system.writes));
        }
    }

    /** Precedes a call, for the entity that the guard names. */
    public void begin(SystemSpec system) {
        inCall = true;
        for (int i = 0; store.guard().isSealed() && i < resources.length; i++) {
            store.resources()[i].copyTo(0, resources[i], 0, 1);
        }
        long slot = store.index().locate(store.guard().subject());
        for (int component : written[system.index]) {
            watch(slot, component);
        }
    }

    @Override
    public void before(long slot, int component) {
        if (store.guard().isSealed()) {
            watch(slot, component);
        }
    }

    /** A replay repeats that write and its mark, so from now on the row is compared with what the log has. */
    @Override
    public void logged(long slot, int component) {
        Watched rows = watched[component];
        int number = rows == null || store.guard().isSealed() ? -1 : rows.slots.find(slot);
        if (rows != null && number >= 0) {
            store.columnsAt(slot, component).copyTo(EntityIndex.row(slot), rows.before.columns(), number, 1);
        }
    }

    /** Copies a row that the running listener may write through a parameter. */
    public void watch(long slot, int component) {
        if (!inCall || slot == 0 || !store.has(slot, component)) {
            return;
        }
        Watched rows = watched[component];
        if (rows == null) {
            rows = new Watched(store.catalog().components().get(component));
            watched[component] = rows;
        }
        if (rows.slots.find(slot) < 0) {
            rows.slots.makeRoom(1);
            rows.before.addAll(store.columnsAt(slot, component), EntityIndex.row(slot), 1);
            rows.slots.add(slot);
        }
    }

    /** Follows a call, also one that threw. Returns the refusal of a write that was undone, or null. */
    public @Nullable ColonnadeException end() {
        inCall = false;
        refusedType = null;
        for (int component = 0; component < watched.length; component++) {
            Watched rows = watched[component];
            if (rows != null && rows.slots.size() > 0) {
                for (int number = 0; number < rows.slots.size(); number++) {
                    settle(rows.before.columns(), number, rows.slots.id(number), component);
                }
                rows.slots.clear();
                rows.before.truncate(0);
            }
        }
        for (int i = 0; store.guard().isSealed() && i < resources.length; i++) {
            undo(resources[i], 0, store.resources()[i], 0);
        }
        return refusedType == null ? null : Guard.sealedAgainst("write " + refusedType.label(refusedField));
    }

    private void settle(Columns<?> before, int number, long slot, int component) {
        Columns<?> live = store.columnsAt(slot, component);
        int row = EntityIndex.row(slot);
        boolean logs = false;
        if (!store.guard().isSealed()) {
            logs = nextChange(before, number, live, row, 0) >= 0;
        } else if (undo(before, number, live, row)) {
            store.tellWritten(slot, component);
        }
        if (live.hasFlags()) {
            live.flags()[row] = logs ? 0 : before.flags()[number];
        }
        if (logs) {
            store.journal().wrote(slot, component);
        }
    }

    /** Returns whether any saved field had changed. */
    private boolean undo(Columns<?> before, int number, Columns<?> live, int row) {
        int first = nextChange(before, number, live, row, 0);
        if (first >= 0 && refusedType == null) {
            refusedType = live.type();
            refusedField = first;
        }
        for (int field = first; field >= 0; field = nextChange(before, number, live, row, field + 1)) {
            System.arraycopy(before.array(field), number, live.array(field), row, 1);
        }
        return first >= 0;
    }

    /** Returns the first saved field, from one on, in which two rows differ, or -1. */
    private static int nextChange(Columns<?> before, int number, Columns<?> live, int row, int from) {
        RecordType<?> type = live.type();
        for (int field = from; field < type.fieldCount(); field++) {
            if (!type.field(field).isTransient()
                    && !type.columnTypes()[field].same(before.array(field), number, live.array(field), row)) {
                return field;
            }
        }
        return -1;
    }

    private static final class Watched {
        /** No row moves during a call, so slots serve as ids. */
        final IdNumbers slots = new IdNumbers();

        final RowBuffer<?> before;

        Watched(RecordType<?> type) {
            before = new RowBuffer<>(type);
        }
    }
}
