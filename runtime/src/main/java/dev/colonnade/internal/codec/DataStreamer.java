package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.json.JsonOutput;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import java.io.IOException;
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
    private final IdentityHashMap<RecordType<?>, RecordWriter> records = new IdentityHashMap<>();
    private final IdentityHashMap<EntityTable, Rows> tables = new IdentityHashMap<>();

    public DataStreamer(Catalog catalog, SaveSettings settings) {
        this.catalog = catalog;
        this.settings = settings;
    }

    /** Writes a record under the name of its type. */
    public void member(Columns<?> columns, int row, JsonOutput out) throws IOException {
        writerOf(columns).member(columns, row, out);
    }

    /** Returns {@code {"Position": {...}}}. */
    public JsonOutput.Streamed named(Columns<?> columns, int row) {
        return out -> {
            out.beginObject();
            member(columns, row, out);
            out.endObject();
        };
    }

    public Rows rowsOf(EntityTable table) {
        Rows rows = tables.get(table);
        if (rows == null) {
            rows = new Rows(table);
            tables.put(table, rows);
        }
        return rows;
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
                    case ChangeQueue.REMOVE -> "remove";
                    case ChangeQueue.SPAWN, ChangeQueue.SPAWN_UNDECLARED, ChangeQueue.SPAWN_EMPTY -> "spawn";
                    default -> throw new IllegalStateException("A change of kind " + kind + " has no saved form");
                });
        out.entity(queue.id(change));
        if (kind == ChangeQueue.SPAWN || kind == ChangeQueue.SPAWN_UNDECLARED) {
            rowsOf(queue.waiting(change)).components(queue.row(change), out);
        } else if (kind != ChangeQueue.DESPAWN) {
            out.key(COMPONENTS);
            out.beginObject();
            if (kind == ChangeQueue.ADD) {
                member(queue.added(change), queue.row(change), out);
            } else if (kind == ChangeQueue.REMOVE) {
                out.key(catalog.components().nameOf(queue.subject(change)));
                out.beginObject();
                out.endObject();
            }
            out.endObject();
        }
    }

    private RecordWriter writerOf(Columns<?> columns) {
        RecordWriter writer = records.get(columns.type());
        if (writer == null) {
            writer = new RecordWriter(columns.type(), settings);
            records.put(columns.type(), writer);
        }
        return writer;
    }

    /** Writes the rows of one table. */
    public final class Rows {
        private final Columns<?>[] columns;
        private final RecordWriter[] writers;

        private Rows(EntityTable table) {
            List<String> names = table.components();
            columns = new Columns<?>[names.size()];
            writers = new RecordWriter[columns.length];
            for (int i = 0; i < columns.length; i++) {
                columns[i] = table.columnsOf(catalog.components().indexOf(names.get(i)));
                writers[i] = writerOf(columns[i]);
            }
        }

        /** Writes the key {@code components}, with a row's records in the order of their names. */
        public void components(int row, JsonOutput out) throws IOException {
            out.key(COMPONENTS);
            out.beginObject();
            for (int i = 0; i < writers.length; i++) {
                writers[i].member(columns[i], row, out);
            }
            out.endObject();
        }
    }
}
