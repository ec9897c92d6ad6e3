package dev.colonnade.internal;

import dev.colonnade.Spawner;
import java.util.function.IntFunction;

/**
 * An {@code @Archetype}.
 *
 * @param <A> the archetype
 */
public abstract class ArchetypeType<A> {
    final String name;
    final Class<?> javaClass;
    final ComponentType<?>[] components;

    protected ArchetypeType(String name, Class<A> javaClass, ComponentType<?>... components) {
        this.name = name;
        this.javaClass = javaClass;
        this.components = components;
    }

    public final String name() {
        return name;
    }

    protected abstract ArchetypeTable<A> newTable(Table table);

    protected abstract Spawner<A> newSpawner(Lane lane);

    /** Writes a row from each of {@code count} values. */
    protected void fill(ArchetypeTable<A> table, int from, int count, IntFunction<? extends A> factory) {
        table.fill(from, count, factory);
    }
}
