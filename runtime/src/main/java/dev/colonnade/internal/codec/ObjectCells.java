package dev.colonnade.internal.codec;

import dev.colonnade.internal.History;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.json.JsonCursor;
import dev.colonnade.internal.json.JsonOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes what reads and writes the values of one object column. Each serves one file, on one thread. */
final class ObjectCells {
    private ObjectCells() {}

    static Reader reader(RecordType<?> record, int field, History history, SaveSettings settings) {
        return settings.form(record, field)::read;
    }

    static Writer writer(RecordType<?> record, int field, SaveSettings settings) {
        Form form = settings.form(record, field);
        int depth = ValueEncoder.depth(record, field);
        return new Writer() {
            private @Nullable JsonSink sink;

            @Override
            public void write(@Nullable Object value, JsonOutput out) throws IOException {
                if (sink == null || !sink.writesTo(out)) {
                    sink = new JsonSink(out);
                }
                sink.start(depth);
                form.write(value, sink);
            }
        };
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
