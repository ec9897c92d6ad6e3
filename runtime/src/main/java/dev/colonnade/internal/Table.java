package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A table as generated code sees it. It declares each method again, since a user's module cannot see its superclass. */
public final class Table extends EntityTable {
    /** By component. Null where the table lacks it. */
    private final @Nullable RecordColumns<?>[] typed;

    Table(Catalog catalog, int number, int archetype, int[] components) {
        super(catalog, number, archetype, components);
        typed = new RecordColumns<?>[catalog.components().size()];
        for (int component : components) {
            typed[component] = columnsOf(component).typed();
        }
    }

    /** Returns a component's columns, or null if the table lacks it. */
    public @Nullable RecordColumns<?> find(int component) {
        return typed[component];
    }

    public RecordColumns<?> columns(int component) {
        return Objects.requireNonNull(typed[component]);
    }

    public RecordColumns<?> columns(ComponentType<?> component) {
        return columnsOf(component).typed();
    }

    @Override
    public long[] ids() {
        return super.ids();
    }

    @Override
    public int size() {
        return super.size();
    }

    @Override
    public Entity entity(int row) {
        return super.entity(row);
    }
}
