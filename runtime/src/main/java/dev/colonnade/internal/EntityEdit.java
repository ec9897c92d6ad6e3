package dev.colonnade.internal;

import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.facade.EntityData;
import java.util.LinkedHashMap;
import java.util.Map;

/** New values for some of an entity's components, held in rows of their own until all can be written. */
public abstract class EntityEdit {
    private final BaseEntity entity;
    private final Map<Integer, Columns<?>> staged = new LinkedHashMap<>();

    protected EntityEdit(BaseEntity entity) {
        this.entity = entity;
    }

    /** Writes every value, or none if the entity is not alive or lacks one of the components. */
    public final void apply() {
        entity.store.guard().requireUsable();
        EntityData.writeAll(entity.store, entity.id, staged);
    }

    protected final <C> void stage(int component, ComponentType<C> type, C value) {
        Columns<C> row = new Columns<>(type, 1);
        row.typed().set(0, value);
        staged.put(component, row);
    }
}
