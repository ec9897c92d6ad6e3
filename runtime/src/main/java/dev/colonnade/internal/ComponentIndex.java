package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.internal.index.CellBits;
import dev.colonnade.internal.index.ValueIndex;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of generated {@code Index} classes. */
public abstract class ComponentIndex {
    private final Reach reach;
    private final ValueIndex[] indexes;

    protected ComponentIndex(Reach reach, ComponentType<?> type) {
        this.reach = reach;
        indexes = Objects.requireNonNull(reach.features.indexes()).of(reach.store.componentOf(type));
    }

    /** Returns the entities whose indexed field, counted in the record's order, has these cells. */
    protected final List<Entity> find(int field, @Nullable Object[] cells) {
        return usable(field).find(cells);
    }

    /**
     * As {@link #find}, with nothing boxed. An integer or a {@code char} is passed as it is, an entity as its id, and
     * any other cell through {@code bits}.
     */
    protected final List<Entity> findBits(int field, long cell) {
        return findBits(field, cell, 0, 0, 0);
    }

    protected final List<Entity> findBits(int field, long first, long second) {
        return findBits(field, first, second, 0, 0);
    }

    protected final List<Entity> findBits(int field, long first, long second, long third) {
        return findBits(field, first, second, third, 0);
    }

    protected final List<Entity> findBits(int field, long first, long second, long third, long fourth) {
        return usable(field).findBits(first, second, third, fourth, CellBits.NO_MORE);
    }

    protected final List<Entity> findBits(int field, long first, long second, long third, long fourth, long... rest) {
        return usable(field).findBits(first, second, third, fourth, rest);
    }

    protected static long bits(boolean cell) {
        return CellBits.of(cell);
    }

    protected static long bits(float cell) {
        return CellBits.of(cell);
    }

    protected static long bits(double cell) {
        return CellBits.of(cell);
    }

    protected static long bits(@Nullable Enum<?> cell) {
        return CellBits.of(cell);
    }

    private ValueIndex usable(int field) {
        // A read may catch up, which must not overlap a second thread's writes.
        reach.requireUsable();
        return indexes[field];
    }
}
