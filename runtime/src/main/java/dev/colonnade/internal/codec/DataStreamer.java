package dev.colonnade.internal.codec;

import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Writes records, entities and changes straight from their columns, for saves and prefabs. {@link DataWriter} gives
 * the same JSON as values, which a log needs because it holds them back while the columns change.
 */
public final class DataStreamer {
    private static final JsonOutput.Key COMPONENTS = new JsonOutput.Key("components");

    private final Catalog catalog;
    private final SaveSettings settings;
    private final IdentityHashMap<Columns<?>, RecordWriter> records = new IdentityHashMap<>();
    private final IdentityHashMap<EntityTable, RowWriter> waiting = new IdentityHashMap<>();

    public DataStreamer(Catalog catalog, SaveSettings settings) {
        this.catalog = catalog;
        this.settings = settings;
    }

    /** Writes a record under the name of its type. */
    public void member(Columns<?> columns, int row, JsonOutput out) throws IOException {
        RecordWriter writer = records.get(columns);
        if (writer == null) {
            writer = RecordWriter.of(columns, settings);
            records.put(columns, writer);
        }
        out.key(columns.type().name());
        writer.write(row, out);
    }

    /** Returns {@code {"Position": {...}}}. */
    public JsonOutput.Streamed named(Columns<?> columns, int row) {
        return out -> {
            out.beginObject();
            member(columns, row, out);
            out.endObject();
        };
    }

    /** Returns what writes a row's components as an object, in the order of their names. */
    public RowWriter componentsOf(EntityTable table) {
        int[] components = byName(table);
        if (table.hasSparse()) {
            return (row, out) -> {
                out.beginObject();
                members(table, components, row, out);
                out.endObject();
            };
        }
        List<Columns<?>> records = new ArrayList<>();
        for (int component : components) {
            records.add(table.columnsOf(component));
        }
        return RecordWriter.named(records, settings)::write;
    }

    /** Writes a row's components as members, where each may need a line of its own. */
    public void members(EntityTable table, int row, JsonOutput out) throws IOException {
        members(table, byName(table), row, out);
    }

    private void members(EntityTable table, int[] components, int row, JsonOutput out) throws IOException {
        for (int component : components) {
            if (table.has(component, row)) {
                member(table.columnsOf(component), row, out);
            }
        }
    }

    private int[] byName(EntityTable table) {
        return catalog.components().indexesOf(table.columnNames().toArray(new String[0]));
    }

    public JsonOutput.Streamed change(ChangeQueue queue, int change) {
        return out -> {
            out.beginObject();
            changeMembers(queue, change, out);
            out.endObject();
        };
    }

    private void changeMembers(ChangeQueue queue, int change, JsonOutput out) throws IOException {
        int kind = queue.kind(change);
        out.key(
                switch (kind) {
                    case ChangeQueue.DESPAWN -> "despawn";
                    case ChangeQueue.ADD -> "add";
                    case ChangeQueue.ADD_IF_ABSENT -> "addIfAbsent";
                    case ChangeQueue.COPY -> "copy";
                    case ChangeQueue.REMOVE -> "remove";
                    case ChangeQueue.SPAWN, ChangeQueue.SPAWN_UNDECLARED, ChangeQueue.SPAWN_EMPTY -> "spawn";
                    default -> throw new IllegalStateException("A change of kind " + kind + " has no saved form");
                });
        out.entity(queue.id(change));
        if (kind == ChangeQueue.COPY) {
            out.key("of");
            out.entity(queue.original(change));
        } else if (queue.isWaiting(change)) {
            out.key(COMPONENTS);
            waiting.computeIfAbsent(queue.waiting(change), this::componentsOf).write(queue.row(change), out);
        } else if (kind != ChangeQueue.DESPAWN) {
            out.key(COMPONENTS);
            out.beginObject();
            if (queue.isAdd(change)) {
                member(queue.added(change), queue.row(change), out);
            } else if (kind == ChangeQueue.REMOVE) {
                out.key(catalog.components().nameOf(queue.subject(change)));
                out.beginObject();
                out.endObject();
            }
            out.endObject();
        }
    }

    /** Writes rows of one table. */
    public interface RowWriter {
        void write(int row, JsonOutput out) throws IOException;
    }
}
