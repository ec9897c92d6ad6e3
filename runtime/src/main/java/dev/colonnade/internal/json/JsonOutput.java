package dev.colonnade.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@link Plain} values as UTF-8, with a line for each member down to some depth and none below it. */
public final class JsonOutput {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            // Unlike Double.toString, it gives the same digits on every JDK.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(JsonInput.MAX_NESTING)
                    .build())
            .build();

    private final JsonGenerator generator;

    public JsonOutput(OutputStream out, int linedDepth) throws IOException {
        generator = FACTORY.createGenerator(out).setPrettyPrinter(new Layout(linedDepth));
    }

    public void beginObject() throws IOException {
        generator.writeStartObject();
    }

    public void endObject() throws IOException {
        generator.writeEndObject();
    }

    public void key(String key) throws IOException {
        generator.writeFieldName(key);
    }

    public void beginArray(String key) throws IOException {
        generator.writeArrayFieldStart(key);
    }

    public void endArray() throws IOException {
        generator.writeEndArray();
    }

    public void member(String key, @Nullable Object value) throws IOException {
        key(key);
        value(value);
    }

    public void members(Map<?, ?> members) throws IOException {
        for (Map.Entry<?, ?> member : members.entrySet()) {
            member((String) member.getKey(), member.getValue());
        }
    }

    public void value(@Nullable Object value) throws IOException {
        if (value == null) {
            generator.writeNull();
        } else if (value instanceof Float number) {
            generator.writeNumber(number.floatValue());
        } else if (value instanceof String text) {
            generator.writeString(text);
        } else if (value instanceof Double number) {
            generator.writeNumber(number.doubleValue());
        } else if (value instanceof Number number) {
            generator.writeNumber(number.longValue());
        } else if (value instanceof Boolean flag) {
            generator.writeBoolean(flag);
        } else if (value instanceof Map<?, ?> members) {
            beginObject();
            members(members);
            endObject();
        } else {
            generator.writeStartArray();
            for (Object item : value instanceof Plain.Unordered set ? set.items : (List<?>) value) {
                value(item);
            }
            endArray();
        }
    }

    public void endLine() throws IOException {
        generator.writeRaw('\n');
    }

    public void flush() throws IOException {
        generator.flush();
    }

    private static final class Layout extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        private final int linedDepth;
        private int depth;

        Layout(int linedDepth) {
            super("");
            this.linedDepth = linedDepth;
        }

        @Override
        public void writeStartObject(JsonGenerator out) throws IOException {
            out.writeRaw('{');
            depth++;
        }

        @Override
        public void writeStartArray(JsonGenerator out) throws IOException {
            out.writeRaw('[');
            depth++;
        }

        @Override
        public void beforeObjectEntries(JsonGenerator out) throws IOException {
            if (depth <= linedDepth) {
                newLine(out);
            }
        }

        @Override
        public void beforeArrayValues(JsonGenerator out) throws IOException {
            beforeObjectEntries(out);
        }

        @Override
        public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
            out.writeRaw(':');
            out.writeRaw(' ');
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
            out.writeRaw(',');
            if (depth <= linedDepth) {
                newLine(out);
            } else {
                out.writeRaw(' ');
            }
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
            writeObjectEntrySeparator(out);
        }

        @Override
        public void writeEndObject(JsonGenerator out, int entries) throws IOException {
            end(out, entries, '}');
        }

        @Override
        public void writeEndArray(JsonGenerator out, int values) throws IOException {
            end(out, values, ']');
        }

        private void end(JsonGenerator out, int count, char bracket) throws IOException {
            if (depth-- <= linedDepth && count > 0) {
                newLine(out);
            }
            out.writeRaw(bracket);
        }

        private void newLine(JsonGenerator out) throws IOException {
            out.writeRaw('\n');
            for (int i = 0; i < 2 * depth; i++) {
                out.writeRaw(' ');
            }
        }
    }
}
