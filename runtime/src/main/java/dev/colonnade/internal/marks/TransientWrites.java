package dev.colonnade.internal.marks;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.ColumnType;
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

    /** By component, the watchers' bits, or 0 if it is left alone. */
    private final int[] masks;

    private final List<Copy> copies = new ArrayList<>();

    /** How many of the world's tables have been given their copies. */
    private int known;

    private boolean copied;

    private TransientWrites(Store store, int[] masks) {
        this.store = store;
        this.masks = masks;
    }

    /** Returns null if none of the written components has a transient field and one of the watchers. */
    public static @Nullable TransientWrites of(ChangeTracker tracker, List<String> written, List<SystemSpec> watchers) {
        Store store = tracker.store();
        int[] masks = new int[store.catalog().components().size()];
        boolean needed = false;
        for (Watch watch : tracker.watches()) {
            if (watchers.contains(watch.system)
                    && written.contains(watch.componentName)
                    && hasTransientField(store.catalog().components().get(watch.component))) {
                masks[watch.component] |= watch.bit;
                needed = true;
            }
        }
        return needed ? new TransientWrites(store, masks) : null;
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

    private void addCopies() {
        for (; known < store.tables().ordered().length; known++) {
            EntityTable table = store.tables().byNumber(known + 1);
            for (int component : table.componentIndexes()) {
                if (masks[component] != 0) {
                    copies.add(new Copy(table, table.columnsOf(component), masks[component]));
                }
            }
        }
    }

    /** It allocates nothing, and does nothing unless {@link #before} has returned. */
    public void after() {
        for (int i = 0; copied && i < copies.size(); i++) {
            copies.get(i).restoreMarks();
        }
        copied = false;
    }

    private static final class Copy {
        private final EntityTable table;
        private final Columns<?> live;
        private final Columns<?> before;
        private final ColumnType[] types;
        private final int mask;
        private int first;
        private int rows;
        private int version;

        Copy(EntityTable table, Columns<?> live, int mask) {
            this.table = table;
            this.live = live;
            this.mask = mask;
            before = new Columns<>(live.type(), 0);
            types = live.type().columnTypes();
        }

        void take(int from, int count) {
            if (before.capacity() < count) {
                before.resize(count == 1 ? 1 : live.capacity(), 0);
            }
            first = from;
            rows = count;
            version = table.version();
            live.copyTo(from, before, 0, count);
        }

        /** Rows that a flush has moved cannot be compared. The call that moved them was input, and not just drawing. */
        void restoreMarks() {
            for (int row = 0; version == table.version() && row < rows; row++) {
                int lost = before.flags()[row] & ~live.flags()[first + row] & mask;
                if (lost != 0 && savesTheSame(row)) {
                    live.flags()[first + row] |= lost;
                }
            }
            before.release(0, rows);
        }

        private boolean savesTheSame(int row) {
            for (int field = 0; field < types.length; field++) {
                if (!live.type().field(field).isTransient()
                        && !types[field].same(live.array(field), first + row, before.array(field), row)) {
                    return false;
                }
            }
            return true;
        }
    }
}
