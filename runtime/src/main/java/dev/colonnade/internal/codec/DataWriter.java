package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.json.Plain;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives records, entities and changes the {@link Plain} form that saves, prefabs and logs share. */
public final class DataWriter {
    private final Catalog catalog;
    private final ValueEncoder values;
    private final IdentityHashMap<RecordType<?>, FieldTree> trees = new IdentityHashMap<>();

    public DataWriter(Catalog catalog, SaveSettings settings) {
        this.catalog = catalog;
        values = new ValueEncoder(settings);
    }

    /** Refuses a world that has a field with no saved form, whether or not it holds such a value now. */
    public void requireCodecs() {
        values.requireCodecs(catalog.savedRecords());
    }

    /** Returns {@code {"Position": {...}}}. */
    public Map<String, Object> named(Columns<?> columns, int row) {
        return Plain.object(columns.type().name(), record(columns, row));
    }

    /** Returns an entity's id under a key, and its components in the order of their names. */
    public Map<String, Object> entity(String key, long id, EntityTable table, int row) {
        Map<String, Object> components = new LinkedHashMap<>();
        for (String name : table.namesAt(row)) {
            components.put(name, record(table.columnsOf(catalog.components().indexOf(name)), row));
        }
        return about(key, id, components);
    }

    public Map<String, Object> change(ChangeQueue queue, int change) {
        long id = queue.id(change);
        int row = queue.row(change);
        return switch (queue.kind(change)) {
            case ChangeQueue.DESPAWN -> Plain.object("despawn", EntityText.format(id));
            case ChangeQueue.ADD -> about("add", id, named(queue.added(change), row));
            case ChangeQueue.ADD_IF_ABSENT -> about("addIfAbsent", id, named(queue.added(change), row));
            case ChangeQueue.COPY -> copy(id, queue.original(change));
            case ChangeQueue.REMOVE ->
                about(
                        "remove",
                        id,
                        Plain.object(catalog.components().nameOf(queue.subject(change)), Collections.emptyMap()));
            case ChangeQueue.SPAWN, ChangeQueue.SPAWN_UNDECLARED -> entity("spawn", id, queue.waiting(change), row);
            case ChangeQueue.SPAWN_EMPTY -> about("spawn", id, Collections.emptyMap());
            default -> throw new IllegalStateException("A change of kind " + queue.kind(change) + " has no saved form");
        };
    }

    private static Map<String, Object> copy(long id, long original) {
        Map<String, Object> entry = Plain.object("copy", EntityText.format(id));
        entry.put("of", EntityText.format(original));
        return entry;
    }

    public static Map<String, Object> about(String key, long id, Map<String, Object> components) {
        Map<String, Object> entry = Plain.object(key, EntityText.format(id));
        entry.put("components", components);
        return entry;
    }

    public Map<String, @Nullable Object> record(Columns<?> columns, int row) {
        return fields(trees.computeIfAbsent(columns.type(), FieldTree::of), columns, row);
    }

    private Map<String, @Nullable Object> fields(FieldTree tree, Columns<?> columns, int row) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (FieldTree field : tree.children) {
            if (field.saved) {
                fields.put(
                        field.name,
                        field.column < 0 ? fields(field, columns, row) : values.cell(columns, field.column, row));
            }
        }
        return fields;
    }
}
