package dev.colonnade.internal;

import dev.colonnade.Spawner;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.Tables;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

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

    /** Returns a value's components, or null if its code is from the first release. */
    protected Object @Nullable [] parts(A value) {
        return null;
    }

    /** Returns the components of a value of its class. Without {@link #parts}, it passes them through a row. */
    @SuppressWarnings("unchecked")
    final Object[] partsOf(Object value, Catalog catalog, int archetype) {
        Object[] parts = parts((A) value);
        if (parts == null) {
            Table table = (Table)
                    catalog.detachedTable(Tables.indexesOf(catalog.archetypes().get(archetype)));
            table.makeRoom(1);
            fill(newTable(table), 0, 1, row -> (A) value);
            parts = new Object[components.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = table.columnsOf(components[i]).typed().get(0);
            }
        }
        return parts;
    }
}
