package dev.colonnade.internal.codec;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.json.Plain;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes a value from a {@link Form}, one piece at a time. It serves one thread. */
abstract class FormSink {
    /** How deep a field may nest, with the records that it is flattened from. A log puts 7 of a file's 128 above it. */
    static final int MAX_DEPTH = 120;

    private int room = MAX_DEPTH;

    /** Gets ready for a value that stands some levels deep, whatever became of the last one. */
    void start(int depth) {
        room = MAX_DEPTH - depth;
    }

    /** Returns whether this is a checksum, where a map whose order counts is a list of pairs. */
    boolean isHash() {
        return false;
    }

    /** Has a form check a value, unless this sink's result is never loaded. */
    abstract void check(Form form, Object value) throws IOException;

    abstract void nullValue() throws IOException;

    abstract void bool(boolean value) throws IOException;

    abstract void whole(long value) throws IOException;

    abstract void real(float value) throws IOException;

    abstract void real(double value) throws IOException;

    abstract void string(String text) throws IOException;

    void character(char value) throws IOException {
        string(String.valueOf(value));
    }

    void entity(long id) throws IOException {
        string(EntityText.format(id));
    }

    /** Makes a key of the string that was just written in an object. */
    abstract void endKey() throws IOException;

    abstract void open(Nest nest) throws IOException;

    abstract void close(Nest nest) throws IOException;

    final void key(String key) throws IOException {
        string(key);
        endKey();
    }

    final void begin(Nest nest) throws IOException {
        if (--room < 0) {
            throw new ColonnadeException("The value nests more than " + MAX_DEPTH + " deep, or contains itself.");
        }
        open(nest);
    }

    final void end(Nest nest) throws IOException {
        room++;
        close(nest);
    }

    /** Takes a {@link Plain} value. */
    final void plain(@Nullable Object value) throws IOException {
        if (value == null) {
            nullValue();
        } else if (value instanceof String text) {
            string(text);
        } else if (value instanceof Boolean flag) {
            bool(flag);
        } else if (value instanceof Long whole) {
            whole(whole);
        } else if (value instanceof Float real) {
            real(real.floatValue());
        } else if (value instanceof Double real) {
            real(real.doubleValue());
        } else if (value instanceof Map<?, ?> members) {
            begin(Nest.OBJECT);
            for (Map.Entry<?, ?> member : members.entrySet()) {
                key((String) member.getKey());
                plain(member.getValue());
            }
            end(Nest.OBJECT);
        } else {
            Nest nest = value instanceof Plain.Unordered ? Nest.SET : Nest.LIST;
            begin(nest);
            for (Object item : value instanceof Plain.Unordered set ? set.items : (List<?>) value) {
                plain(item);
            }
            end(nest);
        }
    }

    /** What holds other values. */
    enum Nest {
        LIST,
        /** An array whose order is saved but not hashed. */
        SET,
        OBJECT
    }
}
