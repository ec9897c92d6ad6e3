package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Cursor;
import dev.colonnade.Entity;
import dev.colonnade.internal.query.KeptOrder;
import dev.colonnade.internal.query.QueryPosition;
import dev.colonnade.internal.query.RowSorter;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The base of generated cursors.
 *
 * @param <C> the generated cursor
 */
public abstract class ViewCursor<C extends ViewCursor<C>> implements Cursor {
    private final ViewQuery<?> query;
    private final Store store;
    private final RowRef[] refs;
    private final QueryPosition position;

    /** Null until the first sort. */
    private @Nullable KeptOrder kept;

    /** The kept order during a sorted walk, or null in the query's own order. */
    private @Nullable KeptOrder walk;

    /** The table whose arrays the refs hold, as of {@code boundVersion}. */
    private @Nullable EntityTable bound;

    private int boundVersion;
    private int boundShuffles;

    /** The current row, or -1. */
    private int row = -1;

    protected ViewCursor(ViewQuery<?> query, RowRef... refs) {
        this.query = query;
        this.refs = refs;
        store = query.store;
        position = new QueryPosition(query.name, store, query.set);
    }

    @Override
    public final boolean next() {
        KeptOrder order = walk;
        if (order != null) {
            position.requireUnchanged();
            long slot = order.takeSlot();
            if (slot != 0) {
                EntityTable table = store.tableAt(slot);
                if (table != bound || table.version() != boundVersion) {
                    bindTo(table);
                }
                setRow(EntityIndex.row(slot));
                return true;
            }
        } else if (position.hasNext()) {
            seek(position.table(), position.takeRow());
            return true;
        }
        row = -1;
        return false;
    }

    @Override
    public final boolean moveTo(Entity entity) {
        return moveTo(Require.id(entity));
    }

    @Override
    public final boolean moveTo(long id) {
        long slot = store.index().locate(id);
        if (!query.covers(slot)) {
            store.guard().requireOpen();
            row = -1;
            return false;
        }
        seek(store.tableAt(slot), EntityIndex.row(slot));
        return true;
    }

    @Override
    public final void rewind() {
        position.restart();
        if (walk != null) {
            walk.end();
            walk = null;
        }
        row = -1;
        // Frozen columns may have been replaced with no change to the table.
        bound = null;
    }

    @Override
    public final Entity entity() {
        return Entity.of(id());
    }

    @Override
    public final long id() {
        return current().ids()[row];
    }

    /** Rewinds to a walk in ascending order of a key. Equal rows keep the query's order. */
    public final C sortByInt(ToIntFunction<? super C> key) {
        return sortBy(key, null, null);
    }

    /** As {@link #sortByInt}. */
    public final C sortByLong(ToLongFunction<? super C> key) {
        return sortBy(null, key, null);
    }

    /** As {@link #sortByInt}, for a {@code float} or {@code double} key, in the order of {@link Double#compare}. */
    public final C sortByDouble(ToDoubleFunction<? super C> key) {
        return sortBy(null, null, key);
    }

    /** Returns whether the current row has an optional part. */
    protected final boolean hasPart(int part) {
        return current().has(query.components[part], row);
    }

    /** Returns the ref of a part that every row has. */
    protected final RowRef part(int part) {
        current();
        return refs[part];
    }

    /** Returns the ref of an optional part, which the current row must have. */
    protected final RowRef optionalPart(int part) {
        if (!hasPart(part)) {
            throw store.missing(store.locate(id()), query.components[part]);
        }
        return refs[part];
    }

    private EntityTable current() {
        EntityTable table = bound;
        if (row < 0 || table == null || table.version() != boundVersion) {
            return rebound();
        }
        return table;
    }

    /** Rows that a sparse filter leaves out may join the table, as they would join another if nothing were sparse. */
    private EntityTable rebound() {
        EntityTable table = bound;
        if (row < 0 || table == null || !query.set.isPerRow() || table.shuffles() != boundShuffles) {
            throw offRow();
        }
        bindTo(table);
        return table;
    }

    private ColonnadeException offRow() {
        store.guard().requireOpen();
        return new ColonnadeException("The cursor of " + query.name + " is not on a row"
                + (row < 0 ? "" : ", because entities entered or left its table") + ". Call next() or moveTo() first.");
    }

    private void seek(EntityTable table, int newRow) {
        if (table != bound || table.version() != boundVersion) {
            bindTo(table);
        }
        setRow(newRow);
    }

    private void setRow(int newRow) {
        row = newRow;
        // Entering a loop costs more than the stores that most views need.
        RowRef[] all = refs;
        if (all.length > 0) {
            all[0].row = newRow;
        }
        if (all.length > 1) {
            all[1].row = newRow;
            for (int part = 2; part < all.length; part++) {
                all[part].row = newRow;
            }
        }
    }

    private void bindTo(EntityTable table) {
        for (int part = 0; part < refs.length; part++) {
            RecordColumns<?> columns = query.columns((Table) table, part);
            if (columns != null) {
                refs[part].bind(columns);
            }
        }
        bound = table;
        boundVersion = table.version();
        boundShuffles = table.shuffles();
    }

    /** Sorts by the one key that is given. Wrapping each kind in a common one would allocate. */
    private C sortBy(
            @Nullable ToIntFunction<? super C> intKey,
            @Nullable ToLongFunction<? super C> longKey,
            @Nullable ToDoubleFunction<? super C> doubleKey) {
        rewind();
        if (kept == null) {
            kept = query.reach.features.orders().newOrder(query.set);
        }
        KeptOrder order = kept;
        RowSorter sorter = order.sorter();
        sorter.clear(query.size());
        while (position.hasNext()) {
            seek(position.table(), position.row());
            takeKeys(sorter, intKey, longKey, doubleKey);
        }
        sorter.sort();
        order.begin(sorter);
        walk = order;
        row = -1;
        return self();
    }

    /** Gives the sorter the run of rows that the cursor is at the start of. */
    private void takeKeys(
            RowSorter sorter,
            @Nullable ToIntFunction<? super C> intKey,
            @Nullable ToLongFunction<? super C> longKey,
            @Nullable ToDoubleFunction<? super C> doubleKey) {
        EntityTable table = position.table();
        int from = position.row();
        int to = position.runEnd();
        int base = sorter.add(EntityIndex.slot(0, table.number(), from), to - from) - from;
        for (int at = from; at < to; at++) {
            // The last key may have changed the world, or moved the cursor.
            position.requireUnchanged();
            position.pass(at);
            // Unlike the same test in seek, this one is hardly ever met, so the JIT keeps the call out of the loop.
            if (table != bound || table.version() != boundVersion) {
                bindTo(table);
            }
            setRow(at);
            sorter.setKey(base + at, RowSorter.keyOf(self(), intKey, longKey, doubleKey));
        }
    }

    @SuppressWarnings("unchecked") // Each generated cursor names itself as C.
    private C self() {
        return (C) this;
    }
}
