package dev.colonnade.internal;

import dev.colonnade.Lookup;
import dev.colonnade.MutableLookup;

/**
 * A {@code @Component}. Its lookups are generated, so that each call site sees one class and can inline it.
 *
 * @param <C> the component
 */
public abstract class ComponentType<C> extends RecordType<C> {
    protected ComponentType(String name, Class<C> javaClass, FieldType... fields) {
        super(name, javaClass, fields);
    }

    protected abstract Lookup<C> newLookup(Reach reach);

    protected abstract MutableLookup<C> newMutableLookup(Reach reach);

    protected ComponentIndex newIndex(Reach reach) {
        throw new IllegalStateException(name() + " has no indexed field");
    }

    /** Returns whether it is {@code @Sparse}. */
    protected boolean isSparse() {
        return false;
    }
}
