package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the entities that have one exact set of components.
 *
 * <p>Rows {@code [0, size)} are in use, and every array is as long as {@code ids}. A new row goes at the end, and the
 * last row fills the hole that a leaving one makes. Rows and arrays never change while a system runs.
 */
public final class Table implements Schema.Table, Rows {
    /** What entity slots call this table, or 0 if it only holds queued spawns. */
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

    /** Whether an index or a lifecycle system watches any of its components. */
    final boolean watched;

    final WorldType type;
    private final List<String> componentNames;
    private final @Nullable RecordColumns<?>[] columns;
    private final RecordColumns<?>[] present;

    /** Per component, the values from before the system that is now writing them. */
    private final @Nullable RecordColumns<?>[] frozen;

    /** Per component, the table that differs from this one by it alone, once that is known. */
    final @Nullable Table[] neighbours;

    Table(WorldType type, int number, int archetype, int[] components) {
        this.type = type;
        this.number = number;
        this.archetype = archetype;
        this.components = components;
        columns = new RecordColumns<?>[type.components.size()];
        frozen = new RecordColumns<?>[columns.length];
        neighbours = new Table[columns.length];
        present = new RecordColumns<?>[components.length];
        List<String> names = new ArrayList<>();
        boolean anyWatched = false;
        for (int i = 0; i < components.length; i++) {
            ComponentType<?> component = type.components.get(components[i]);
            present[i] = component.createColumns(0);
            columns[components[i]] = present[i];
            names.add(-1 - Collections.binarySearch(names, component.name), component.name);
            anyWatched |= type.isWatched(components[i]);
        }
        watched = anyWatched;
        componentNames = Collections.unmodifiableList(names);
    }

    /** Returns a component's columns, or null if the table lacks it. */
    public @Nullable RecordColumns<?> find(int component) {
        return columns[component];
    }

    public RecordColumns<?> columns(int component) {
        return Objects.requireNonNull(columns[component]);
    }

    public RecordColumns<?> columns(ComponentType<?> component) {
        return columns(type.components.indexOf(component));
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
            return type.archetypes.get(archetype).name;
        }
        return components.length == 0 ? "(empty)" : String.join("+", componentNames);
    }

    @Override
    public List<String> components() {
        return componentNames;
    }

    BitSet componentSet() {
        BitSet set = new BitSet();
        for (int component : components) {
            set.set(component);
        }
        return set;
    }

    boolean has(int component) {
        return columns[component] != null;
    }

    void makeRoom(int count) {
        if (size + count > ids.length) {
            grow(count);
        }
    }

    private void grow(int count) {
        resize(Growth.steady(ids.length, size + count));
    }

    void makeBulkRoom(int count) {
        if (size + count > ids.length) {
            resize(Growth.tight(ids.length, size + count));
        }
    }

    void resize(int capacity) {
        for (RecordColumns<?> column : present) {
            column.resize(capacity, size);
        }
        // Last, since its length vouches for the others if memory runs out half-way.
        ids = Arrays.copyOf(ids, capacity);
        version++;
        resizes++;
    }

    /** Copies values, not ids, to a table with the same components. */
    void copyTo(int row, Table target, int targetRow, int count) {
        for (int i = 0; i < present.length; i++) {
            present[i].copyTo(row, target.present[i], targetRow, count);
        }
    }

    void release(int from, int to) {
        for (RecordColumns<?> column : present) {
            column.release(from, to);
        }
    }

    void clear() {
        release(0, size);
        size = 0;
        version++;
    }

    void freeze(int component) {
        RecordColumns<?> live = columns(component);
        RecordColumns<?> copy = frozen[component];
        if (copy == null || copy.capacity < size) {
            copy = live.type.createColumns(ids.length);
            frozen[component] = copy;
        }
        live.copyTo(0, copy, 0, size);
    }

    @Nullable
    RecordColumns<?> findFrozen(int component) {
        return frozen[component];
    }

    void thaw(int component) {
        RecordColumns<?> copy = frozen[component];
        if (copy != null) {
            copy.release(0, Math.min(size, copy.capacity));
        }
    }
}
