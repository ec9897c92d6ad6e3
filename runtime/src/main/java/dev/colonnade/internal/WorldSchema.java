package dev.colonnade.internal;

import dev.colonnade.Entity;
import dev.colonnade.Schema;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Store} seen by names. */
final class WorldSchema implements Schema {
    private final Store store;

    private WorldSchema(Store store) {
        this.store = store;
    }

    static Schema of(Store store) {
        return new WorldSchema(store);
    }

    @Override
    public List<Schema.Type> components() {
        return Collections.unmodifiableList(store.type.components.all());
    }

    @Override
    public List<Schema.Type> resources() {
        return Collections.unmodifiableList(store.type.resources.all());
    }

    @Override
    public List<Schema.Type> events() {
        return Collections.unmodifiableList(store.type.events.all());
    }

    @Override
    public List<Schema.Table> tables() {
        store.gate.requireOpen();
        return Collections.unmodifiableList(Arrays.asList(store.tables.ordered));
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
    public @Nullable Object value(Entity entity, String field) {
        long slot = store.locate(Require.id(entity));
        FieldName name = FieldName.resolve(store.type.components, field);
        return Cells.get(store.columnsAt(slot, name.type), name.field, EntityIndex.row(slot));
    }

    @Override
    public @Nullable Object value(String field) {
        store.gate.requireOpen();
        FieldName name = FieldName.resolve(store.type.resources, field);
        return Cells.get(store.resources[name.type], name.field, 0);
    }
}
