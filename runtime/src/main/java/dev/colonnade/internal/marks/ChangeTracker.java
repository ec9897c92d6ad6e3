package dev.colonnade.internal.marks;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.IdBuffer;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Knows which system watches which component.
 *
 * <p>Each row of a tracked component has an {@code int} of marks, in its {@link Columns#flags}, with one bit per system
 * that asks for changes. A system sets its own on a visit, and a write clears them all. So a writer needs to know nothing
 * about its readers, there is no counter to overflow, and a row that storage has just made counts as changed.
 */
public final class ChangeTracker {
    /** The marks of a row that no system has seen. */
    public static final int UNSEEN = 0;

    private final Store store;

    /** In the order of the systems, which is how a save numbers them. */
    private final List<Watch> watches = new ArrayList<>();

    /** By component, how often {@link #markAll} was called. */
    final int[] forced;

    public ChangeTracker(Store store, List<SystemSpec> systems) {
        this.store = store;
        Registry<RecordType<?>> components = store.catalog().components();
        forced = new int[components.size()];
        int[] earlier = new int[components.size()];
        for (SystemSpec system : systems) {
            for (String name : system.changed) {
                int component = components.indexOf(name);
                watches.add(new Watch(system, name, component, 1 << earlier[component]++));
            }
        }
    }

    /** Notes a write to a range of rows, if their component is tracked. */
    public static void mark(Columns<?> columns, int from, int to) {
        if (columns.hasFlags()) {
            Arrays.fill(columns.flags(), from, to, UNSEEN);
        }
    }

    /** Notes that any row of a component may have been written behind the world's back. */
    public void markAll(int component) {
        EntityTable[] tables = store.tables().ordered();
        for (EntityTable table : tables) {
            if (table.hasColumns(component)) {
                mark(table.columnsOf(component), 0, table.size());
            }
        }
        store.tellWritten(tables, component);
        store.noteInput();
        forced[component]++;
        if (store.logsWrites()) {
            log(tables, component);
        }
    }

    /** The world cannot tell which cells were written, so the log gets them all. */
    private void log(EntityTable[] tables, int component) {

        for (EntityTable table : tables) {
            for (int row = table.nextWith(component, 0); row < table.size(); row = table.nextWith(component, row + 1)) {
                store.logWrite(store.locate(table.ids()[row]), component);
            }
        }
        store.journal()
                .log(() -> Plain.object("changed", store.catalog().components().nameOf(component)));
    }

    /** Makes a system see an entity again, if it is alive. It allocates nothing. */
    public void revisit(SystemSpec system, long id) {
        long slot = store.index().locate(id);
        for (int i = 0; slot != 0 && i < watches.size(); i++) {
            Watch watch = watches.get(i);
            if (watch.system == system && store.has(slot, watch.component)) {
                store.columnsAt(slot, watch.component).flags()[EntityIndex.row(slot)] &= ~watch.bit;
            }
        }
    }

    /** As {@link #revisit(SystemSpec, long)} for each of some entities, which it then forgets. */
    public void revisit(SystemSpec system, IdBuffer ids) {
        for (int i = 0; i < ids.size(); i++) {
            revisit(system, ids.get(i));
        }
        ids.clear();
    }

    Store store() {
        return store;
    }

    List<Watch> watches() {
        return watches;
    }

    List<Watch> watchesOf(SystemSpec system) {
        List<Watch> own = new ArrayList<>();
        for (Watch watch : watches) {
            if (watch.system == system) {
                own.add(watch);
            }
        }
        return own;
    }
}
