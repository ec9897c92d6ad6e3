package dev.colonnade.internal.facade;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A draft: the records themselves, which reach the columns only when it is spawned. */
final class EntityDraft implements Draft {
    private static final int USUAL_SIZE = 6;

    private final DraftTarget target;

    /** Null once it is spent. */
    private @Nullable Shape shape;

    private Object[] values = new Object[USUAL_SIZE];

    EntityDraft(DraftTarget target, Shape empty) {
        this.target = target;
        shape = empty;
    }

    @Override
    public Draft with(Object component) {
        Shape held = unspent();
        int index = target.componentOf(QueuedCommands.classOf(component));
        int rank = held.rank(index);
        if (!held.has(index)) {
            int size = held.components.length;
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size);
            }
            shape = held.flipped(index);
            for (int i = size; i > rank; i--) {
                values[i] = values[i - 1];
            }
        }
        values[rank] = component;
        return this;
    }

    @Override
    public Draft without(Class<?> component) {
        Shape held = unspent();
        int index = target.componentOf(component);
        if (held.has(index)) {
            shape = held.flipped(index);
            int rank = held.rank(index);
            System.arraycopy(values, rank + 1, values, rank, held.components.length - rank - 1);
        }
        return this;
    }

    @Override
    public boolean has(Class<?> component) {
        return unspent().has(target.componentOf(component));
    }

    @Override
    public <C> C get(Class<C> component) {
        if (!has(component)) {
            throw new ColonnadeException("The draft has no " + component.getSimpleName() + ". It has " + held()
                    + ". Ask has(...) first, or set one with with(...).");
        }
        return component.cast(values[unspent().rank(target.componentOf(component))]);
    }

    @Override
    public Entity spawn() {
        long id = target.spawn(unspent(), values);
        shape = null;
        target.afterSpawn();
        return Entity.of(id);
    }

    private Shape unspent() {
        Shape held = shape;
        if (held == null) {
            throw spent();
        }
        return held;
    }

    private static ColonnadeException spent() {
        return new ColonnadeException(
                "The draft is spent, since it was spawned. Start another with draft(), or change the entity that spawn() returned.");
    }

    private List<Object> held() {
        return Arrays.asList(values).subList(0, unspent().components.length);
    }

    @Override
    public String toString() {
        return shape == null ? "Draft[spent]" : "Draft" + held();
    }
}
