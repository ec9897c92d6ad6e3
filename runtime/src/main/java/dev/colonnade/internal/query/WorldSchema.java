package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.Schema;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.column.FieldName;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Store} seen by names. */
public final class WorldSchema implements Schema {
    private final Store store;
    private final Registry<RecordType<?>> events;

    private WorldSchema(Store store, Registry<RecordType<?>> events) {
        this.store = store;
        this.events = events;
    }

    public static Schema of(Store store, Registry<RecordType<?>> events) {
        return new WorldSchema(store, events);
    }

    @Override
    public List<Schema.Type> components() {
        return Collections.unmodifiableList(store.catalog().components().all());
    }

    @Override
    public List<Schema.Type> resources() {
        return Collections.unmodifiableList(store.catalog().resources().all());
    }

    @Override
    public List<Schema.Type> events() {
        return Collections.unmodifiableList(events.all());
    }

    @Override
    public List<Schema.Table> tables() {
        store.guard().requireOpen();
        return Collections.unmodifiableList(Arrays.asList(store.tables().ordered()));
    }

    @Override
    public boolean isAlive(Entity entity) {
        return store.isAlive(entity);
    }

    @Override
    public Schema.Table tableOf(Entity entity) {
        return store.tableAt(store.locate(Require.id(entity)));
    }

    @Override
    public List<String> componentsOf(Entity entity) {
        long slot = store.locate(Require.id(entity));
        return store.tableAt(slot).namesAt(EntityIndex.row(slot));
    }

    @Override
    public @Nullable Object value(Entity entity, String field) {
        long slot = store.locate(Require.id(entity));
        FieldName name = FieldName.resolve(store.catalog().components(), field);
        return store.columnsAt(slot, name.type).cell(name.field, EntityIndex.row(slot));
    }

    @Override
    public @Nullable Object value(String field) {
        store.guard().requireOpen();
        FieldName name = FieldName.resolve(store.catalog().resources(), field);
        return store.resources()[name.type].cell(name.field, 0);
    }
}
