package dev.colonnade.internal.facade;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.column.FieldName;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An entity's fields by their names, and writes of several components that are all or nothing. */
public final class EntityData {
    private EntityData() {}

    public static Map<String, @Nullable Object> toMap(Store store, long id) {
        long slot = store.locate(id);
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int component : store.componentsAt(slot)) {
            Columns<?> columns = store.columnsAt(slot, component);
            RecordType<?> type = columns.type();
            for (int field = 0; field < type.fieldCount(); field++) {
                if (!type.field(field).isTransient()) {
                    values.put(type.label(field), columns.cell(field, EntityIndex.row(slot)));
                }
            }
        }
        return values;
    }

    public static void setFields(Store store, long id, Map<String, ? extends @Nullable Object> fields) {
        long slot = store.locate(id);
        Map<Integer, Columns<?>> staged = new TreeMap<>();
        for (Map.Entry<String, ? extends @Nullable Object> entry :
                Require.value(fields, "The map").entrySet()) {
            FieldName name = FieldName.resolve(store.catalog().components(), entry.getKey());
            Columns<?> row = staged.get(name.type);
            if (row == null) {
                row = store.columnsAt(slot, name.type).copyOf(EntityIndex.row(slot), 1);
                staged.put(name.type, row);
            }
            row.setCell(name.field, 0, entry.getValue());
        }
        for (Columns<?> row : staged.values()) {
            construct(row);
        }
        writeAll(store, id, staged);
    }

    /** Copies one-row columns, keyed by component, to an entity. */
    public static void writeAll(Store store, long id, Map<Integer, Columns<?>> staged) {
        long slot = store.locate(id);
        for (int component : staged.keySet()) {
            if (!store.has(slot, component)) {
                throw store.missing(slot, component);
            }
        }
        for (Map.Entry<Integer, Columns<?>> entry : staged.entrySet()) {
            store.beforeWrite(slot, entry.getKey());
            entry.getValue().copyTo(0, store.columnsAt(slot, entry.getKey()), EntityIndex.row(slot), 1);
            store.wrote(slot, entry.getKey());
        }
    }

    /** Passes a staged row through its record's constructor, which may refuse or adjust it. */
    private static <R> void construct(Columns<R> row) {
        try {
            row.typed().set(0, row.typed().get(0));
        } catch (RuntimeException refusal) {
            throw new ColonnadeException(
                    "The constructor of " + row.type().name() + " refused the data: " + refusal, refusal);
        }
    }
}
