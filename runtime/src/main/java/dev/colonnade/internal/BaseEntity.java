package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.EntityHandle;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.facade.EntityData;
import dev.colonnade.internal.state.Prefabs;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The base of generated entity handles. It holds only the id, and finds the row anew for each call. */
public abstract class BaseEntity implements EntityHandle {
    final Store store;
    final long id;
    private final SaveSettings saves;

    protected BaseEntity(BaseWorld world, Entity entity) {
        store = world.store;
        store.guard().requireUsable();
        saves = world.saves;
        id = store.requireCurrent(entity);
    }

    @Override
    public final Entity entity() {
        return Entity.of(id);
    }

    @Override
    public final boolean has(Class<?> component) {
        return hasComponent(store.catalog().components().indexOf(component));
    }

    @Override
    public final <C> C get(Class<C> component) {
        long slot = slot();
        return component.cast(
                columnsAt(slot, store.catalog().components().indexOf(component)).get(rowAt(slot)));
    }

    @Override
    public final <C> EntityHandle set(Class<C> component, C value) {
        int index = store.catalog().components().indexOf(component);
        long slot = slot();
        store.beforeWrite(slot, index);
        store.columnsAt(slot, index).as(typeOf(component)).set(rowAt(slot), value);
        afterWrite(slot, index);
        return this;
    }

    @Override
    public final <C> EntityHandle add(Class<C> component, C value) {
        queueAdd(store.catalog().components().indexOf(component), typeOf(component), value);
        return this;
    }

    @Override
    public final EntityHandle remove(Class<?> component) {
        queueRemove(store.catalog().components().indexOf(component));
        return this;
    }

    @Override
    public final Map<String, @Nullable Object> toMap() {
        store.guard().requireUsable();
        return EntityData.toMap(store, id);
    }

    @Override
    public final void setData(Map<String, ? extends @Nullable Object> fields) {
        store.guard().requireUsable();
        EntityData.setFields(store, id, fields);
    }

    @Override
    public final String toJson() {
        store.guard().requireUsable();
        return Prefabs.write(store, saves, id);
    }

    @Override
    public final String toString() {
        return entity().toString();
    }

    protected final long slot() {
        store.guard().requireUsable();
        return store.locate(id);
    }

    protected final RecordColumns<?> columnsAt(long slot, int component) {
        Table table = (Table) store.tableAt(slot);
        RecordColumns<?> columns = table.find(component);
        if (columns == null || !table.has(component, rowAt(slot))) {
            throw store.missing(slot, component);
        }
        store.beforeWrite(slot, component);
        return columns;
    }

    protected static int rowAt(long slot) {
        return EntityIndex.row(slot);
    }

    /** Follows each write. */
    protected final void afterWrite(long slot, int component) {
        store.wrote(slot, component);
    }

    protected final boolean hasComponent(int component) {
        return store.has(slot(), component);
    }

    protected final <C> void queueAdd(int component, ComponentType<C> type, C value) {
        store.guard().requireChangeable();
        store.outside().add(id, component, type, value);
    }

    protected final void queueRemove(int component) {
        store.guard().requireChangeable();
        store.outside().remove(id, component);
    }

    @SuppressWarnings("unchecked") // The registry is keyed by each type's own class.
    private <C> ComponentType<C> typeOf(Class<C> component) {
        return (ComponentType<C>)
                store.catalog().components().get(store.catalog().components().indexOf(component));
    }
}
