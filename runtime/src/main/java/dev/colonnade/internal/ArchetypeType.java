package dev.colonnade.internal;

import dev.colonnade.Spawner;

/**
 * An {@code @Archetype}.
 *
 * @param <A> the archetype
 */
public abstract class ArchetypeType<A> extends NamedType {
    final ComponentType<?>[] components;

    protected ArchetypeType(String name, Class<A> javaClass, ComponentType<?>... components) {
        super(name, javaClass);
        this.components = components;
    }

    protected abstract ArchetypeTable<A> newTable(Table table);

    protected abstract Spawner<A> newSpawner(Lane lane);
}
