package dev.colonnade.internal.codec;

import dev.colonnade.internal.History;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.ValueType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.JsonOutput;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes what reads and writes the values of one object column. Each serves one file, on one thread. */
final class ObjectCells {
    private ObjectCells() {}

    static Reader reader(RecordType<?> record, int field, History history, SaveSettings settings) {
        ValueType type = Objects.requireNonNull(record.field(field).valueType());
        ValueDecoder decoder = new ValueDecoder(settings, history);
        return in -> decoder.decode(type, in.tree());
    }

    static Writer writer(RecordType<?> record, int field, SaveSettings settings) {
        ValueType type = Objects.requireNonNull(record.field(field).valueType());
        ValueEncoder encoder = new ValueEncoder(settings);
        return (value, out) -> out.value(encoder.encode(type, value));
    }

    interface Reader {
        /** Takes the cursor's value, and returns the object or {@link ColumnType#DROPPED}. */
        @Nullable
        Object read(JsonCursor in);
    }

    interface Writer {
        /** Writes one value. The caller names the field for what this throws. */
        void write(@Nullable Object value, JsonOutput out) throws IOException;
    }
}
