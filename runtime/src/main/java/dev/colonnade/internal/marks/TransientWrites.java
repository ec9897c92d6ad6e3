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
import java.util.Collections;
import java.util.IdentityHashMap;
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

    /** Of all tables, or null until they are asked for. */
    private @Nullable List<Copy> all;

    /** Of the tables in which a single row was asked for, or null if there is none. */
    private @Nullable IdentityHashMap<EntityTable, List<Copy>> byTable;

    /** The layout of the tables for which the copies were made. */
    private int known = -1;

    /** What {@link #after} must compare. */
    private List<Copy> taken = Collections.emptyList();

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
        followLayout();
        List<Copy> copies = all;
        if (copies == null) {
            copies = copiesOf(store.tables().ordered());
            all = copies;
        }
        for (int i = 0; i < copies.size(); i++) {
            copies.get(i).take(0, copies.get(i).table.size());
        }
        taken = copies;
    }

    /** As {@link #before()}, for the row of one entity, if it is alive. */
    public void before(long id) {
        long slot = store.index().locate(id);
        if (slot == 0) {
            return;
        }
        followLayout();
        if (byTable == null) {
            byTable = new IdentityHashMap<>();
        }
        EntityTable table = store.tableAt(slot);
        List<Copy> copies = byTable.get(table);
        if (copies == null) {
            copies = copiesOf(table);
            byTable.put(table, copies);
        }
        for (int i = 0; i < copies.size(); i++) {
            copies.get(i).take(EntityIndex.row(slot), 1);
        }
        taken = copies;
    }

    /** Lets go of the copies, which the next call makes again. */
    public void trim() {
        all = null;
        byTable = null;
    }

    private void followLayout() {
        if (known != store.tables().layout()) {
            trim();
            known = store.tables().layout();
        }
    }

    private List<Copy> copiesOf(EntityTable... tables) {
        List<Copy> copies = new ArrayList<>();
        for (EntityTable table : tables) {
            for (int component : table.columnIndexes()) {
                if (masks[component] != 0) {
                    copies.add(new Copy(table, component));
                }
            }
        }
        return copies;
    }

    /** It allocates nothing, and does nothing unless {@link #before} has returned. */
    public void after() {
        for (int i = 0; i < taken.size(); i++) {
            taken.get(i).restoreMarks();
        }
        taken = Collections.emptyList();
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
