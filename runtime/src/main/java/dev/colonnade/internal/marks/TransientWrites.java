package dev.colonnade.internal.marks;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.ColumnTypes;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hides from the simulation's watchers the writes by which drawing code changes only {@code @Transient} fields.
 *
 * <p>A write marks its row whichever field it was for. So the rows are copied before that code runs, and each whose saved
 * fields are the same afterwards gets those watchers' marks back.
 */
public final class TransientWrites {
    private final Store store;
    private final int[] forced;

    /** The components that a parameter writes. The others can be written only through the world. */
    private final List<String> declared;

    /** By component, the watchers' bits, or 0 if it is left alone. */
    private final int[] masks;

    private final List<Copy> copies = new ArrayList<>();

    /** The layout of the tables for which the copies were made. */
    private int known = -1;

    private boolean copied;

    private TransientWrites(ChangeTracker tracker, int[] masks, List<String> declared) {
        store = tracker.store();
        forced = tracker.forced;
        this.declared = declared;
        this.masks = masks;
    }

    /** Returns null if none of the written components has a transient field and one of the watchers. */
    public static @Nullable TransientWrites of(
            ChangeTracker tracker, List<String> written, boolean throughWorld, List<SystemSpec> watchers) {
        Store store = tracker.store();
        int[] masks = new int[store.catalog().components().size()];
        boolean needed = false;
        for (Watch watch : tracker.watches()) {
            if (watchers.contains(watch.system)
                    && (throughWorld || written.contains(watch.componentName))
                    && hasTransientField(store.catalog().components().get(watch.component))) {
                masks[watch.component] |= watch.bit;
                needed = true;
            }
        }
        return needed ? new TransientWrites(tracker, masks, written) : null;
    }

    public static boolean hasTransientField(RecordType<?> type) {
        for (int field = 0; field < type.fieldCount(); field++) {
            if (type.field(field).isTransient()) {
                return true;
            }
        }
        return false;
    }

    public void before() {
        addCopies();
        for (int i = 0; i < copies.size(); i++) {
            copies.get(i).take(0, copies.get(i).table.size());
        }
        copied = true;
    }

    /** As {@link #before()}, for the row of one entity, if it is alive. */
    public void before(long id) {
        addCopies();
        long slot = store.index().locate(id);
        for (int i = 0; i < copies.size(); i++) {
            boolean isThere = slot != 0 && store.tableAt(slot) == copies.get(i).table;
            copies.get(i).take(isThere ? EntityIndex.row(slot) : 0, isThere ? 1 : 0);
        }
        copied = true;
    }

    /** Lets go of the copies, which the next call makes again. */
    public void trim() {
        copies.clear();
        known = -1;
    }

    private void addCopies() {
        if (known == store.tables().layout()) {
            return;
        }
        copies.clear();
        for (EntityTable table : store.tables().ordered()) {
            for (int component : table.columnIndexes()) {
                if (masks[component] != 0) {
                    copies.add(new Copy(table, component));
                }
            }
        }
        known = store.tables().layout();
    }

    /** It allocates nothing, and does nothing unless {@link #before} has returned. */
    public void after() {
        for (int i = 0; copied && i < copies.size(); i++) {
            copies.get(i).restoreMarks();
        }
        copied = false;
    }

    private final class Copy {
        private final EntityTable table;
        private final Columns<?> live;
        private final Columns<?> before;
        private final ColumnType[] types;
        private final int component;
        private final int mask;

        /** Whether a write that changes no field may tell of an object that was changed in place. */
        private final boolean mayAnnounce;

        private int timesForced;
        private int first;
        private int rows;
        private int version;

        Copy(EntityTable table, int component) {
            this.table = table;
            this.component = component;
            live = table.columnsOf(component);
            mask = masks[component];
            before = new Columns<>(live.type(), 0);
            types = live.type().columnTypes();
            boolean holdsObjects = false;
            for (int field = 0; field < types.length; field++) {
                holdsObjects |= !live.type().field(field).isTransient() && ColumnTypes.isMutable(live.type(), field);
            }
            mayAnnounce = holdsObjects && !declared.contains(live.type().name());
        }

        void take(int from, int count) {
            if (before.capacity() < count) {
                before.resize(count == 1 ? 1 : live.capacity(), 0);
            }
            first = from;
            rows = count;
            version = table.version();
            timesForced = forced[component];
            live.copyTo(from, before, 0, count);
        }

        /** Rows that a flush has moved cannot be compared. The call that moved them was input, and not just drawing. */
        void restoreMarks() {
            boolean comparable = version == table.version() && timesForced == forced[component];
            for (int row = 0; comparable && row < rows; row++) {
                int lost = before.flags()[row] & ~live.flags()[first + row] & mask;
                if (lost != 0 && isSame(row, false) && !(mayAnnounce && isSame(row, true))) {
                    live.flags()[first + row] |= lost;
                }
            }
            before.release(0, rows);
        }

        /** Compares the transient fields, or the others. */
        private boolean isSame(int row, boolean transients) {
            for (int field = 0; field < types.length; field++) {
                if (live.type().field(field).isTransient() == transients
                        && !types[field].same(live.array(field), first + row, before.array(field), row)) {
                    return false;
                }
            }
            return true;
        }
    }
}
