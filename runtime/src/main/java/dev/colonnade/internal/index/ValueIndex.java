package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a world by the value of one field, which is one column or, for a nested record, several. Its state
 * is kept by entity index, so rows may move without notice.
 *
 * <p>Following a change never throws, so the change lands whole. If memory runs out, the index forgets everything. The
 * next read catches up, and throws if it cannot.
 *
 * <p>Reads may overlap each other, but never a write of the component. Only a write leaves the index behind, so either
 * all overlapping reads find it up to date, or they wait for the one that catches up. A system may write
 * its rows while it reads, so a read goes by the cells that were filed, and looks at rows only to rebuild.
 */
public abstract class ValueIndex {
    private final Store store;
    private final int component;

    /** Null unless it is stale: it then holds nothing and follows no change, until it is rebuilt. */
    private @Nullable Error staleSince;

    /** Whether a system is writing the rows, so that they cannot be rebuilt from. */
    private boolean held;

    /** Whether it may be stale, or have work left for {@link #settle}. */
    private volatile boolean behind;

    ValueIndex(Store store, int component) {
        this.store = store;
        this.component = component;
    }

    /** Returns the entities whose field has these cells, in order of id. */
    public abstract List<Entity> find(@Nullable Object[] cells);

    /** As {@link #find}, for cells as {@link CellBits}. Spare arguments are ignored, and {@code rest} follows the fourth. */
    public abstract List<Entity> findBits(long first, long second, long third, long fourth, long[] rest);

    /** Files the entities of some rows under the values that they have now. If memory runs out, it may be half done. */
    abstract void file(Columns<?> columns, long[] ids, int from, int to);

    /** Drops an entity, if it is filed. It allocates nothing. */
    abstract void takeOut(int index);

    /** Drops every entity. It allocates nothing. */
    abstract void clear();

    /** As {@link #clear} for an index that is whole, at a cost that follows its members rather than its room. */
    abstract void empty();

    /** Returns whether taking out so many members one by one is cheaper than wiping so many places. */
    static boolean isFew(int members, int places) {
        return members < places / 128;
    }

    /** Does the work that {@link #fallBehind} left for a read. */
    abstract void settle();

    /** Shrinks its arrays to fit. If memory runs out, it throws and is whole. */
    abstract void trim();

    /** Hears that a system is about to write its rows, or to report them. */
    abstract void beginBatch();

    final RecordType<?> type() {
        return store.catalog().components().get(component);
    }

    /** Follows a write to some rows, or their arrival. */
    final void update(EntityTable table, int from, int to) {
        if (staleSince == null) {
            try {
                file(table.columnsOf(component), table.ids(), from, to);
            } catch (Error exhausted) {
                forget(exhausted);
            }
        }
    }

    final void remove(long id) {
        if (staleSince == null) {
            takeOut((int) id);
        }
    }

    /** Precedes and follows a system that writes its rows, which must find the index as it was when it began. */
    final void hold(boolean holding) {
        if (holding && staleSince != null) {
            rebuild();
        }
        held = holding;
        beginBatch();
    }

    /** Starts again from the rows. If memory runs out, it is stale. */
    final void rebuild() {
        empty();
        staleSince = null;
        try {
            // Even listing the tables may allocate.
            for (EntityTable table : store.tables().ordered()) {
                for (int from = table.nextWith(component, 0); from < table.size(); ) {
                    int to = table.nextWithout(component, from);
                    file(table.columnsOf(component), table.ids(), from, to);
                    from = table.nextWith(component, to);
                }
            }
        } catch (Error exhausted) {
            forget(exhausted);
        }
    }

    /** Makes the next read call {@link #settle}. */
    final void fallBehind() {
        behind = true;
    }

    /** Precedes every read. */
    final void requireCurrent() {
        if (behind) {
            catchUp();
        }
    }

    private synchronized void catchUp() {
        if (!behind) {
            return;
        }
        if (staleSince != null && !held) {
            rebuild();
        }
        if (staleSince != null) {
            throw staleSince;
        }
        try {
            settle();
        } catch (Error exhausted) {
            forget(exhausted);
            throw exhausted;
        }
        behind = false;
    }

    /** It allocates nothing. */
    private void forget(Error cause) {
        staleSince = cause;
        behind = true;
        clear();
    }
}
