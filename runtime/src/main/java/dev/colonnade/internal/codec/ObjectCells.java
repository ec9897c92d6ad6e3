package dev.colonnade.internal.codec;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.json.JsonOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes what writes the values of one object column. Each serves one file, on one thread. */
final class ObjectCells {
    private ObjectCells() {}

    static Writer writer(RecordType<?> record, int field, SaveSettings settings) {
        Form form = settings.form(record, field);
        int depth = ValueEncoder.depth(record, field);
        return new Writer() {
            private @Nullable JsonSink sink;

            @Override
            public void write(@Nullable Object value, JsonOutput out) throws IOException {
                if (sink == null || !sink.writesTo(out)) {
                    sink = new JsonSink(out, true);
                }
                sink.start(depth);
                form.write(value, sink);
            }
        };
    }

    interface Writer {
        /** Writes one value. The caller names the field for what this throws. */
        void write(@Nullable Object value, JsonOutput out) throws IOException;
    }
}
