package dev.colonnade.internal.index;

import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.RowListener;
import dev.colonnade.internal.storage.SetWatcher;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.List;

/**
 * A world's {@link ValueIndex}es, by component.
 *
 * <p>A write by id updates them at once. A system that writes its rows may be split, so its tables are compared with
 * the index when it ends; meanwhile the index shows it the values from before it began, as a lookup does.
 * No call that follows a change throws.
 */
public final class Indexes implements RowListener {
    private final Store store;
    private final ValueIndex[][] byComponent;

    private Indexes(Store store, List<IndexedField> fields) {
        this.store = store;
        byComponent = new ValueIndex[store.catalog().components().size()][0];
        for (IndexedField field : fields) {
            ValueIndex[] earlier = byComponent[field.component];
            byComponent[field.component] = Arrays.copyOf(earlier, earlier.length + 1);
            byComponent[field.component][earlier.length] = indexOf(store, field);
        }
    }

    private static ValueIndex indexOf(Store store, IndexedField field) {
        return PackedIndex.suits(store.catalog().components().get(field.component), field)
                ? new PackedIndex(store, field)
                : new ObjectIndex(store, field);
    }

    /** Makes indexes that follow a store. */
    public static Indexes following(Store store, List<IndexedField> fields) {
        Indexes indexes = new Indexes(store, fields);
        store.listenToRows(indexes);
        return indexes;
    }

    /** Returns a component's indexes, in the order of its fields. */
    public ValueIndex[] of(int component) {
        return byComponent[component];
    }

    /** Says whether a system is writing its rows of a component. */
    public void hold(int component, boolean holding) {
        for (ValueIndex index : byComponent[component]) {
            index.hold(holding);
        }
    }

    /** Shrinks every index to fit. It must not overlap a read. If memory runs out, it throws and the indexes are whole. */
    public void trim() {
        for (ValueIndex[] indexes : byComponent) {
            for (ValueIndex index : indexes) {
                index.trim();
            }
        }
    }

    @Override
    public boolean watches(EntityTable table) {
        for (int component : table.columnIndexes()) {
            if (watchesWrites(component)) {
                // This is asked of each table as it is made, and when it gains columns for a sparse component.
                SetWatcher.follow(store, table);
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean watchesWrites(int component) {
        return byComponent[component].length > 0;
    }

    /** An index that runs out of memory goes stale instead, and is rebuilt when it is read. */
    @Override
    public void makeRoom(EntityTable table, int rows, boolean arriving) {}

    @Override
    public void arrived(EntityTable table, int row, int component) {
        for (int present : table.columnIndexes()) {
            if (component == ALL_COMPONENTS ? table.has(present, row) : component == present) {
                written(table, row, row + 1, present);
            }
        }
    }

    @Override
    public void leaving(EntityTable table, int row, int component) {
        for (int present : table.columnIndexes()) {
            if (component == ALL_COMPONENTS ? table.has(present, row) : component == present) {
                for (ValueIndex index : byComponent[present]) {
                    index.remove(table.ids()[row]);
                }
            }
        }
    }

    @Override
    public void moving(EntityTable from, int row, EntityTable to, int component) {}

    @Override
    public void written(EntityTable table, int from, int to, int component) {
        for (ValueIndex index : byComponent[component]) {
            index.update(table, from, to);
        }
    }

    @Override
    public void closed() {
        rebuild();
    }

    void rebuild() {
        for (ValueIndex[] indexes : byComponent) {
            for (ValueIndex index : indexes) {
                index.rebuild();
            }
        }
    }
}
