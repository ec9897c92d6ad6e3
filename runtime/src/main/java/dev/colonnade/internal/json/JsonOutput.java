package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON as UTF-8, with a line for each member down to some depth and none below it. It makes no garbage, and
 * refuses what {@link JsonInput} would.
 *
 * <p>Saves must keep their bytes, so it spells everything itself, whichever version of Jackson is present.
 */
public final class JsonOutput {
    private static final int BUFFER = 8192;

    // Texts as little-endian words. The last is a line break and spaces.
    private static final long TRUE = 't' | 'r' << 8 | 'u' << 16 | 'e' << 24;
    private static final long FALSE = 'f' | 'a' << 8 | 'l' << 16 | 's' << 24 | (long) 'e' << 32;
    private static final long NEW_LINE = 0x202020202020200AL;

    private final OutputStream stream;
    private final int linedDepth;
    private final byte[] bytes = new byte[BUFFER];
    private final ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private int size;
    private int depth;

    /** Whether the innermost array or object has nothing in it yet. */
    private boolean empty;

    private boolean afterKey;

    public JsonOutput(OutputStream stream, int linedDepth) throws IOException {
        this.stream = stream;
        this.linedDepth = linedDepth;
    }

    public void beginObject() throws IOException {
        begin('{');
    }

    public void endObject() throws IOException {
        end('}');
    }

    public void beginArray() throws IOException {
        begin('[');
    }

    public void beginArray(String key) throws IOException {
        key(key);
        beginArray();
    }

    public void endArray() throws IOException {
        end(']');
    }

    public void key(String key) throws IOException {
        string(key);
        endKey();
    }

    public void key(Key key) throws IOException {
        next(Span.SHORT);
        copy(key.spelled);
        afterKey = true;
    }

    /** Writes what stands between two values of an object that follows a key, and is too deep to have lines. */
    public void span(Span span) throws IOException {
        if (depth + span.deepest > JsonInput.MAX_NESTING) {
            throw tooDeep();
        }
        makeRoom(Span.SHORT);
        copy(span);
        depth += span.opened;
        afterKey = span.endsInKey;
        empty = false;
    }

    /** Makes a key of the string, character or entity that was just written in an object. */
    public void endKey() throws IOException {
        makeRoom(2);
        bytes[size++] = ':';
        bytes[size++] = ' ';
        afterKey = true;
    }

    public void nullValue() throws IOException {
        word("null");
    }

    public void bool(boolean value) throws IOException {
        next(Long.BYTES);
        int flag = value ? 1 : 0;
        words.putLong(size, FALSE + flag * (TRUE - FALSE));
        size += "false".length() - flag;
    }

    public void whole(long value) throws IOException {
        next(NumberWriter.ROOM);
        size = NumberWriter.whole(value, words, size);
    }

    public void real(float value) throws IOException {
        if (Math.abs(value) <= Float.MAX_VALUE) {
            next(NumberWriter.ROOM);
            size = NumberWriter.finite(value, words, size);
        } else {
            real((double) value);
        }
    }

    public void real(double value) throws IOException {
        if (Math.abs(value) <= Double.MAX_VALUE) {
            next(NumberWriter.ROOM);
            size = NumberWriter.finite(value, words, size);
        } else {
            string(value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN");
        }
    }

    public void character(char value) throws IOException {
        next(Escapes.MAX_LENGTH + 2);
        bytes[size] = '"';
        size = Escapes.spell(value, bytes, size + 1);
        bytes[size++] = '"';
    }

    public void string(String text) throws IOException {
        int length = Plain.string(text).length();
        next(2);
        bytes[size++] = '"';
        for (int from = 0; from < length; ) {
            int count = Math.min(length - from, BUFFER / Escapes.MAX_LENGTH / 2);
            makeRoom(Escapes.MAX_LENGTH * count + 1);
            int at = size;
            for (int to = from + count; from < to; from++) {
                at = Escapes.spell(text.charAt(from), bytes, at);
            }
            size = at;
        }
        bytes[size++] = '"';
    }

    public void entity(long id) throws IOException {
        next(EntityText.ROOM + 2);
        bytes[size] = '"';
        size = EntityText.write(id, words, size + 1);
        bytes[size++] = '"';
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

    /** Writes a {@link Plain} value, in which {@link Streamed} ones may stand. */
    public void value(@Nullable Object value) throws IOException {
        if (value == null) {
            nullValue();
        } else if (value instanceof Float number) {
            real(number.floatValue());
        } else if (value instanceof String text) {
            string(text);
        } else if (value instanceof Double number) {
            real(number.doubleValue());
        } else if (value instanceof Number number) {
            whole(number.longValue());
        } else if (value instanceof Boolean flag) {
            bool(flag);
        } else if (value instanceof Streamed streamed) {
            streamed.writeTo(this);
        } else if (value instanceof Map<?, ?> members) {
            beginObject();
            members(members);
            endObject();
        } else {
            beginArray();
            for (Object item : value instanceof Plain.Unordered set ? set.items : (List<?>) value) {
                value(item);
            }
            endArray();
        }
    }

    public void endLine() throws IOException {
        makeRoom(1);
        bytes[size++] = '\n';
    }

    public void flush() throws IOException {
        drain();
        stream.flush();
    }

    /** Writes a span's bytes, with room made for a short one. */
    private void copy(Span span) throws IOException {
        if (span.length > Span.SHORT) {
            copyLong(span);
            return;
        }
        int at = size;
        words.putLong(at, span.first);
        if (span.length > Long.BYTES) {
            words.putLong(at + Long.BYTES, span.second);
            if (span.length > 2 * Long.BYTES) {
                words.putLong(at + 2 * Long.BYTES, span.third);
                words.putLong(at + 3 * Long.BYTES, span.fourth);
            }
        }
        size = at + span.length;
    }

    private void copyLong(Span span) throws IOException {
        for (int from = 0; from < span.length; from += BUFFER) {
            int count = Math.min(span.length - from, BUFFER);
            makeRoom(count);
            System.arraycopy(span.bytes, from, bytes, size, count);
            size += count;
        }
    }

    private void begin(char bracket) throws IOException {
        if (depth == JsonInput.MAX_NESTING) {
            throw tooDeep();
        }
        next(1);
        bytes[size++] = (byte) bracket;
        depth++;
        empty = true;
    }

    private static ColonnadeException tooDeep() {
        return new ColonnadeException("The value nests deeper than the " + JsonInput.MAX_NESTING
                + " levels that a file may have, or contains itself.");
    }

    private void end(char bracket) throws IOException {
        if (depth-- <= linedDepth && !empty) {
            newLine();
        }
        makeRoom(1);
        bytes[size++] = (byte) bracket;
        empty = false;
    }

    /** Writes a number or a keyword as it stands. */
    void word(String word) throws IOException {
        next(word.length());
        for (int i = 0; i < word.length(); i++) {
            bytes[size++] = (byte) word.charAt(i);
        }
    }

    /** Writes what comes before a key or a value, and makes room for so many bytes after that. */
    private void next(int length) throws IOException {
        makeRoom(length + 2);
        if (afterKey) {
            afterKey = false;
        } else {
            separate(length);
        }
    }

    // Apart, so that the JIT does not copy it into every cell's code.
    private void separate(int length) throws IOException {
        if (depth <= linedDepth) {
            nextLine(length);
        } else if (empty) {
            empty = false;
        } else {
            bytes[size] = ',';
            bytes[size + 1] = ' ';
            size += 2;
        }
    }

    private void nextLine(int length) throws IOException {
        if (depth > 0) {
            if (!empty) {
                bytes[size++] = ',';
            }
            empty = false;
            newLine();
            makeRoom(length);
        }
    }

    private void newLine() throws IOException {
        makeRoom(2 * depth + Long.BYTES);
        words.putLong(size, NEW_LINE);
        for (int i = Long.BYTES; i <= 2 * depth; i++) {
            bytes[size + i] = ' ';
        }
        size += 1 + 2 * depth;
    }

    private void makeRoom(int length) throws IOException {
        if (size + length > BUFFER) {
            drain();
        }
    }

    private void drain() throws IOException {
        int count = size;
        // First, so that a flush after a failed write repeats nothing.
        size = 0;
        if (count > 0) {
            stream.write(bytes, 0, count);
        }
    }

    /** A key that is spelled once, to be written many times. */
    public static final class Key {
        private final Span spelled;

        public Key(String name) {
            spelled = Span.ofKey(name);
        }
    }

    /** JSON that is made as it is written, so that it is never held whole. */
    public interface Streamed {
        void writeTo(JsonOutput out) throws IOException;
    }
}
