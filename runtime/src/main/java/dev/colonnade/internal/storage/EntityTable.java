package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.Schema;
import dev.colonnade.internal.RecordColumns;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.column.Columns;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the entities that have one exact set of components, apart from sparse ones.
 *
 * <p>Rows {@code [0, size)} are in use, and every array is as long as {@code ids}. A new row goes at the end, and the
 * last row fills the hole that a leaving one makes. Rows and arrays never change while a system runs.
 *
 * <p>A table gets columns for a sparse component when its first row needs them, which is called waking. A table that only holds rows aside may instead list a sparse component among its own, so that all its rows hold it.
 */
public abstract class EntityTable implements Schema.Table, Rows {

    /** What entity slots call this table, or 0 if it only holds rows aside. */
    final int number;

    /** Its position among the world's archetypes, or -1 if it was made at run time. */
    final int archetype;

    /** Component indexes, ascending. */
    final int[] components;

    long[] ids = {};
    int size;

    /** Counts the times that rows came or went or the arrays were replaced, for cursors that must notice. */
    int version;

    /** How many of those times only replaced the arrays, as a spawn that is then refused may. */
    int resizes;

    /** How many of those times did more than append rows. */
    int shuffles;

    /** The most rows that the user has reserved room for. */
    int reserved;

    /** Whether a bulk spawn has written rows past {@code size} that are not yet entities. */
    boolean filling;

    /** Whether any {@link RowListener} watches it. */
    boolean watched;

    /** Null if it only holds rows aside. */
    @Nullable
    Owner owner;

    /** Whether its world has let go of it. It then stays empty. */
    boolean dropped;

    /** Its place among the tables of the {@link MoveBatch} that is being recorded, or -1. */
    int inBatch = -1;

    /** The sparse components that it has columns for, ascending. */
    SparseColumns[] woken;

    /** For a table where undeclared spawns wait: its place among those of its queue. */
    int position;

    /** For a table where spawns wait: the world's table that they go to, once that is known. */
    @Nullable
    EntityTable destination;

    /** Per component, the table that differs from this one by it alone, once that is known. */
    final @Nullable EntityTable[] neighbours;

    private final Catalog catalog;

    private final @Nullable Columns<?>[] columns;
    private final Columns<?>[] present;

    private TableLayout layout;

    /** Per component, the values from before the system that is now writing them. */
    private final @Nullable Columns<?>[] frozen;

    protected EntityTable(Catalog catalog, int number, int archetype, int[] components) {
        this.catalog = catalog;
        this.number = number;
        this.archetype = archetype;
        this.components = components;
        layout = new TableLayout(catalog, components);
        woken = layout.woken;
        columns = new Columns<?>[catalog.components().size()];
        frozen = new Columns<?>[columns.length];
        neighbours = new EntityTable[columns.length];
        present = new Columns<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            present[i] = new Columns<>(catalog.components().get(components[i]), 0);
            columns[components[i]] = present[i];
        }
    }

    public final int number() {
        return number;
    }

    /** Returns its position among the world's archetypes, or -1 if it was made at run time. */
    public final int archetype() {
        return archetype;
    }

    /** Returns the indexes of its components, ascending. The array is its own. */
    public final int[] componentIndexes() {
        return components;
    }

    /** Returns {@link #componentIndexes} and the sparse components that it has columns for, ascending. */
    public final int[] columnIndexes() {
        return layout.withColumns;
    }

    public final boolean isDropped() {
        return dropped;
    }

    /** Returns a number that changes with {@link #version}, unless rows were only appended. */
    public final int shuffles() {
        return shuffles;
    }

    public final int version() {
        return version;
    }

    public long[] ids() {
        return ids;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int from() {
        return 0;
    }

    @Override
    public int to() {
        return size;
    }

    @Override
    public Entity entity(int row) {
        return Entity.of(ids[Require.index(row, 0, size, "row")]);
    }

    @Override
    public String name() {
        if (archetype >= 0) {
            return catalog.archetypes().nameOf(archetype);
        }
        return components.length == 0 ? "(empty)" : String.join("+", layout.ownNames);
    }

    @Override
    public List<String> components() {
        return layout.ownNames;
    }

    public final BitSet componentSet() {
        BitSet set = new BitSet();
        for (int component : components) {
            set.set(component);
        }
        return set;
    }

    /** Returns whether any row may hold a component. All do, unless it is sparse. */
    public final boolean hasColumns(int component) {
        return columns[component] != null;
    }

    public final boolean has(int component, int row) {
        SparseColumns holders = sparse(component);
        return holders == null ? hasColumns(component) : holders.has(row);
    }

    /** Returns whether its rows may differ in their components. */
    public final boolean hasSparse() {
        return woken.length > 0;
    }

    final @Nullable SparseColumns sparse(int component) {
        return layout.sparse(component);
    }

    /** Returns a bit for each of 64 rows that holds a sparse component. */
    public final long holders(int component, int word) {
        SparseColumns holders = sparse(component);
        return holders == null ? 0 : holders.bits[word];
    }

    /** Returns the first row from {@code from} on that holds a component, or else the table's size. */
    public final int nextWith(int component, int from) {
        SparseColumns holders = sparse(component);
        return holders != null ? holders.next(true, from, size) : hasColumns(component) ? from : size;
    }

    /** Returns the first row from {@code from} on that lacks a component, or else the table's size. */
    public final int nextWithout(int component, int from) {
        SparseColumns holders = sparse(component);
        return holders != null ? holders.next(false, from, size) : hasColumns(component) ? size : from;
    }

    /** Returns the first row of {@code (from, to)} that differs from row {@code from} in holding a component, or else {@code to}. */
    public final int endOfLikeRows(int component, int from, int to) {
        SparseColumns holders = sparse(component);
        return holders == null ? to : holders.next(!holders.has(from), from, to);
    }

    /** Returns the indexes of a row's components, ascending, in an array that must not be changed. */
    public final int[] componentsAt(int row) {
        return layout.componentsAt(row);
    }

    /** Returns the names of a row's components, sorted. */
    public final List<String> namesAt(int row) {
        return layout.namesAt(row);
    }

    /** Returns the names of {@link #columnIndexes}, sorted. */
    public final List<String> columnNames() {
        return layout.columnNames();
    }

    /** Gives it columns for a sparse component, unless it has them. */
    final SparseColumns wake(int component) {
        SparseColumns holders = sparse(component);
        if (holders == null) {
            holders = new SparseColumns(component, catalog.components().get(component), ids.length);
            setSparse(component, holders);
        }
        return holders;
    }

    /** Gives it columns for each sparse component that another table has columns for. */
    public final void wakeFor(EntityTable source) {
        for (int i = 0;
                source.layout.withColumns.length > components.length && i < source.layout.withColumns.length;
                i++) {
            if (!hasColumns(source.layout.withColumns[i])) {
                wake(source.layout.withColumns[i]);
            }
        }
    }

    /** Gives it columns for those of some sparse components that another table has columns for. */
    public final void wakeFor(EntityTable source, BitSet wanted) {
        for (SparseColumns holders : source.woken) {
            if (wanted.get(holders.component)) {
                wake(holders.component);
            }
        }
    }

    /** Gives it columns for each sparse component that a row of another table holds. */
    public final void wakeFor(EntityTable source, int row) {
        for (SparseColumns holders : source.woken) {
            if (holders.has(row)) {
                wake(holders.component);
            }
        }
    }

    /** Gives it a sparse component's columns, or takes them away if they are null. */
    private void setSparse(int component, @Nullable SparseColumns holders) {
        TableLayout former = layout;
        use(new TableLayout(former, component, holders), component);
        try {
            if (owner != null) {
                owner.woke(this);
            }
        } catch (OutOfMemoryError e) {
            if (holders != null) {
                // No row may come to hold a component that the listeners do not know to watch.
                use(former, component);
            }
            throw e;
        }
    }

    private void use(TableLayout next, int component) {
        SparseColumns holders = next.sparse(component);
        Columns<?> values = holders == null ? null : holders.values;
        show(component, values);
        layout = next;
        woken = next.woken;
        columns[component] = values;
        frozen[component] = null;
    }

    /** Takes the columns of a sparse component into use, or out of it if they are null. */
    protected abstract void show(int component, @Nullable Columns<?> values);

    final boolean knowsDestination() {
        return destination != null && !destination.dropped;
    }

    final void forgetDroppedNeighbours() {
        for (int component = 0; component < neighbours.length; component++) {
            EntityTable neighbour = neighbours[component];
            neighbours[component] = neighbour == null || neighbour.dropped ? null : neighbour;
        }
    }

    /** Lets go of its arrays and its neighbours, since a cache may still point to it. */
    final void drop() {
        dropped = true;
        Arrays.fill(neighbours, null);
        trim();
    }

    /** Gives back the room that no row takes, and the columns of sparse components that no row holds. */
    public final void trim() {
        for (SparseColumns holders : woken) {
            if (holders.isEmpty()) {
                setSparse(holders.component, null);
            }
        }
        Arrays.fill(frozen, null);
        reserved = 0;
        if (ids.length > size) {
            // First, since the other arrays must be at least as long if memory runs out half-way.
            ids = Arrays.copyOf(ids, size);
            resize(size);
        }
    }

    /** Returns a component's columns, or null if the table lacks it. */
    public final @Nullable Columns<?> findColumns(int component) {
        return columns[component];
    }

    public final Columns<?> columnsOf(int component) {
        return Objects.requireNonNull(columns[component]);
    }

    public final Columns<?> columnsOf(RecordType<?> component) {
        return columnsOf(catalog.components().indexOf(component.javaClass()));
    }

    /** Returns whether the row after the last may be written as things stand. */
    public final boolean hasRoom() {
        int row = size;
        // Never negative, but with both bounds tested the JIT drops the array's own check.
        return row >= 0 && row < ids.length;
    }

    public final boolean isFilling() {
        return filling;
    }

    /** Makes room for a spawn's row, unless a bulk spawn is writing there. */
    public final void prepareSpawn() {
        requireNotFilling();
        makeRoom(1);
    }

    final void requireNotFilling() {
        if (filling) {
            throw new ColonnadeException(
                    "Cannot spawn a " + name() + " inside a bulk spawn of that archetype. Spawn them one by one.");
        }
    }

    /** Writes one-row columns, keyed by component, to the row after the last. */
    final void writeNextRow(Map<Integer, Columns<?>> values) {
        prepareSpawn();
        for (int component : values.keySet()) {
            if (!hasColumns(component)) {
                wake(component);
            }
        }
        values.forEach((component, row) -> write(size, component, row, 0));
    }

    /** Writes a value to the row after the last. If the component is sparse, a spawn that fails must release that row. */
    final void writeNext(int component, Object value) {
        if (hasColumns(component) && sparse(component) == null) {
            columnsOf(component).setValue(size, value);
            return;
        }
        SparseColumns holders = wake(component);
        holders.values.setValue(size, value);
        holders.mark(size, size + 1, true);
    }

    /** Writes a row's value of one of the table's components, or gives the row a sparse one. */
    public final void write(int row, int component, Columns<?> source, int sourceRow) {
        SparseColumns holders = hasColumns(component) ? sparse(component) : wake(component);
        if (holders == null) {
            source.copyTo(sourceRow, columnsOf(component), row, 1);
        } else {
            holders.put(row, source, sourceRow);
        }
    }

    /** Takes in the row after the last, whose values are written. Only for a table that ids do not point to. */
    public final void appendDetached(long id) {
        ids[size++] = id;
    }

    public final void makeRoom(int count) {
        if (size + count > ids.length) {
            grow(count);
        }
    }

    private void grow(int count) {
        resize(Growth.steady(ids.length, size + count));
    }

    public final void makeBulkRoom(int count) {
        if (size + count > ids.length) {
            resize(Growth.tight(ids.length, size + count));
        }
    }

    final void resize(int capacity) {
        version++;
        resizes++;
        for (Columns<?> column : present) {
            column.resize(capacity, size);
        }
        for (SparseColumns holders : woken) {
            holders.resize(capacity, size);
        }
        // Last, since its length vouches for the others if memory runs out half-way.
        ids = Arrays.copyOf(ids, capacity);
    }

    /** Copies values, not ids, to a table of the same components that has columns for the sparse ones that the rows hold. */
    public final void copyTo(int row, EntityTable target, int targetRow, int count) {
        for (int i = 0; i < target.present.length; i++) {
            columnsOf(target.components[i]).copyTo(row, target.present[i], targetRow, count);
        }
        for (SparseColumns holders : target.woken) {
            holders.copyFrom(this, row, targetRow, count);
        }
    }

    /** Takes the rows of a table with the same components. It allocates nothing once it is large enough. */
    public final void copyFrom(EntityTable source) {
        makeBulkRoom(source.size - size);
        wakeFor(source);
        if (size > source.size) {
            release(source.size, size);
        }
        source.copyTo(0, this, 0, source.size);
        System.arraycopy(source.ids, 0, ids, 0, source.size);
        size = source.size;
        shuffled();
    }

    final void release(int from, int to) {
        for (Columns<?> column : present) {
            column.release(from, to);
        }
        for (SparseColumns holders : woken) {
            holders.release(from, to);
        }
    }

    public final void clear() {
        release(0, size);
        size = 0;
        shuffled();
    }

    /** Notes that rows left, changed places, or gained or lost a sparse component. */
    final void shuffled() {
        version++;
        shuffles++;
    }

    /** Copies a component's values aside, for those who must not see the writes that follow. */
    public final void freeze(int component) {
        Columns<?> live = columnsOf(component);
        Columns<?> copy = frozen[component];
        if (copy == null || copy.capacity() < size) {
            copy = new Columns<>(live.type(), ids.length);
            frozen[component] = copy;
        }
        live.copyTo(0, copy, 0, size);
    }

    /** Returns what {@link #freeze} copied last, or null if the table lacks the component. */
    public final @Nullable RecordColumns<?> findFrozen(int component) {
        Columns<?> copy = frozen[component];
        return copy == null ? null : copy.typed();
    }

    public final void thaw(int component) {
        Columns<?> copy = frozen[component];
        if (copy != null) {
            copy.release(0, Math.min(size, copy.capacity()));
        }
    }

    /** What keeps a world's tables. */
    interface Owner {
        /** Follows a change in which sparse components a table has columns for. */
        void woke(EntityTable table);
    }
}
