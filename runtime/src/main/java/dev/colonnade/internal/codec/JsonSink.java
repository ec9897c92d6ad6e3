package dev.colonnade.internal.codec;

import dev.colonnade.internal.json.JsonOutput;
import java.io.IOException;

/** Writes values to a file. */
final class JsonSink extends FormSink {
    private final JsonOutput out;
    private final boolean checks;

    JsonSink(JsonOutput out, boolean checks) {
        this.out = out;
        this.checks = checks;
    }

    boolean writesTo(JsonOutput output) {
        return out == output;
    }

    @Override
    void check(Form form, Object value) throws IOException {
        if (checks) {
            form.check(value);
        }
    }

    @Override
    void nullValue() throws IOException {
        out.nullValue();
    }

    @Override
    void bool(boolean value) throws IOException {
        out.bool(value);
    }

    @Override
    void whole(long value) throws IOException {
        out.whole(value);
    }

    @Override
    void real(float value) throws IOException {
        out.real(value);
    }

    @Override
    void real(double value) throws IOException {
        out.real(value);
    }

    @Override
    void string(String text) throws IOException {
        out.string(text);
    }

    @Override
    void character(char value) throws IOException {
        out.character(value);
    }

    @Override
    void entity(long id) throws IOException {
        out.entity(id);
    }

    @Override
    void endKey() throws IOException {
        out.endKey();
    }

    @Override
    void open(Nest nest) throws IOException {
        if (nest == Nest.OBJECT) {
            out.beginObject();
        } else {
            out.beginArray();
        }
    }

    @Override
    void close(Nest nest) throws IOException {
        if (nest == Nest.OBJECT) {
            out.endObject();
        } else {
            out.endArray();
        }
    }
}
