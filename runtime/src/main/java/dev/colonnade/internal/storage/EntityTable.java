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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the entities that have one exact set of components.
 *
 * <p>Rows {@code [0, size)} are in use, and every array is as long as {@code ids}. A new row goes at the end, and the
 * last row fills the hole that a leaving one makes. Rows and arrays never change while a system runs.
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

    /** The most rows that the user has reserved room for. */
    int reserved;

    /** Whether a bulk spawn has written rows past {@code size} that are not yet entities. */
    boolean filling;

    /** Whether any {@link RowListener} watches it. */
    boolean watched;

    /** For a table where undeclared spawns wait: its place among those of its queue. */
    int position;

    /** For a table where spawns wait: the world's table that they go to, once that is known. */
    @Nullable
    EntityTable destination;

    /** Per component, the table that differs from this one by it alone, once that is known. */
    final @Nullable EntityTable[] neighbours;

    private final Catalog catalog;
    private final List<String> componentNames;
    private final @Nullable Columns<?>[] columns;
    private final Columns<?>[] present;

    /** Per component, the values from before the system that is now writing them. */
    private final @Nullable Columns<?>[] frozen;

    protected EntityTable(Catalog catalog, int number, int archetype, int[] components) {
        this.catalog = catalog;
        this.number = number;
        this.archetype = archetype;
        this.components = components;
        columns = new Columns<?>[catalog.components().size()];
        frozen = new Columns<?>[columns.length];
        neighbours = new EntityTable[columns.length];
        present = new Columns<?>[components.length];
        List<String> names = new ArrayList<>();
        for (int i = 0; i < components.length; i++) {
            RecordType<?> component = catalog.components().get(components[i]);
            present[i] = new Columns<>(component, 0);
            columns[components[i]] = present[i];
            names.add(-1 - Collections.binarySearch(names, component.name()), component.name());
        }
        componentNames = Collections.unmodifiableList(names);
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
        return components.length == 0 ? "(empty)" : String.join("+", componentNames);
    }

    @Override
    public List<String> components() {
        return componentNames;
    }

    public final BitSet componentSet() {
        BitSet set = new BitSet();
        for (int component : components) {
            set.set(component);
        }
        return set;
    }

    public final boolean has(int component) {
        return columns[component] != null;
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
        values.forEach((component, row) -> row.copyTo(0, columnsOf(component), size, 1));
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
        // Last, since its length vouches for the others if memory runs out half-way.
        ids = Arrays.copyOf(ids, capacity);
    }

    /** Copies values, not ids, to a table with the same components. */
    final void copyTo(int row, EntityTable target, int targetRow, int count) {
        for (int i = 0; i < present.length; i++) {
            present[i].copyTo(row, target.present[i], targetRow, count);
        }
    }

    /** Takes the rows of a table with the same components. It allocates nothing once it is large enough. */
    public final void copyFrom(EntityTable source) {
        makeBulkRoom(source.size - size);
        if (size > source.size) {
            release(source.size, size);
        }
        source.copyTo(0, this, 0, source.size);
        System.arraycopy(source.ids, 0, ids, 0, source.size);
        size = source.size;
        version++;
    }

    final void release(int from, int to) {
        for (Columns<?> column : present) {
            column.release(from, to);
        }
    }

    public final void clear() {
        release(0, size);
        size = 0;
        version++;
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
}
