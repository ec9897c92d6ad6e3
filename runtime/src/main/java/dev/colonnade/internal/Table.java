package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.RowWatcher;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.SetWatcher;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A table as generated code sees it. It declares each method again, since a user's module cannot see its superclass. */
public final class Table extends EntityTable implements SetWatcher.Watched {
    /** By component. Null where the table lacks it. */
    private final @Nullable RecordColumns<?>[] typed;

    Table(Catalog catalog, int number, int archetype, int[] components) {
        super(catalog, number, archetype, components);
        typed = new RecordColumns<?>[catalog.components().size()];
        for (int component : components) {
            typed[component] = columnsOf(component).typed();
            if (number != 0) {
                columnsOf(component).showAgain();
            }
        }
    }

    /** Returns a component's columns, or null if the table lacks it. */
    public @Nullable RecordColumns<?> find(int component) {
        return typed[component];
    }

    public RecordColumns<?> columns(int component) {
        return Objects.requireNonNull(typed[component]);
    }

    /**
     * Returns the columns that an archetype's table hands to users, whose {@code set} may be watched. Writes by id use
     * those of {@link #find}, since they report themselves.
     */
    public RecordColumns<?> columns(ComponentType<?> component) {
        Columns<?> columns = columnsOf(component);
        return number() == 0 ? columns.typed() : columns.showAgain();
    }

    /** Returns the columns that a query hands to users, or null if the part is optional and the table lacks it. */
    public @Nullable RecordColumns<?> columns(ViewQuery<?> query, int part) {
        int component = query.components[part];
        RecordColumns<?> read = query.columns(this, part);
        if (read == null || read != typed[component]) {
            return read;
        }
        RecordColumns<?> handed = columnsOf(component).showAgain();
        if (handed.watcher == null && query.store.journal().isRecording()) {
            SetWatcher.follow(query.store, this);
        }
        return handed;
    }

    @Override
    public void watchSets(int component, @Nullable RowWatcher watcher) {
        columnsOf(component).showAgain().watcher = watcher;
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

    @Override
    protected void show(int component, @Nullable Columns<?> values) {
        if (values != null && number() != 0) {
            values.showAgain();
        }
        typed[component] = values == null ? null : values.typed();
    }
}
