package dev.colonnade.internal;

import dev.colonnade.Entity;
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
        // A read may catch up, which must not overlap a second thread's writes.
        reach.requireUsable();
        return indexes[field].find(cells);
    }
}
