package dev.colonnade.internal.json;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The keys and brackets that stand between two values on one line, such as <code>}, "Speed": {"x": </code>. They are
 * spelled once and written for every row.
 */
public final class Span {
    /** So many bytes are also kept as words, which are faster to store than an array is to copy. */
    static final int SHORT = 4 * Long.BYTES;

    final byte[] bytes;
    final long first;
    final long second;
    final long third;
    final long fourth;
    final int length;

    /** How many more objects it opens than it closes, in all and at most. */
    final int opened;

    final int deepest;
    final boolean endsInKey;

    private Span(Builder builder) {
        length = builder.size;
        opened = builder.opened;
        deepest = builder.deepest;
        endsInKey = builder.afterKey;
        bytes = Arrays.copyOf(builder.bytes, Math.max(length, SHORT));
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        first = words.getLong();
        second = words.getLong();
        third = words.getLong();
        fourth = words.getLong();
    }

    /** Returns a key alone, to be written many times. */
    static Span ofKey(String key) {
        Builder text = new Builder();
        text.empty = true;
        text.key(key);
        return text.cut();
    }

    /** Spells one object, and cuts it into spans where its values go. */
    public static final class Builder {
        private byte[] bytes = {};
        private int size;
        private int opened;
        private int deepest;
        private boolean empty;
        private boolean afterKey;

        public void beginObject() {
            add("{");
            deepest = Math.max(deepest, ++opened);
            empty = true;
            afterKey = false;
        }

        public void endObject() {
            add("}");
            opened--;
            empty = false;
            afterKey = false;
        }

        public void key(String key) {
            add(empty ? "\"" : ", \"");
            makeRoom(Escapes.MAX_LENGTH * key.length());
            for (int i = 0; i < key.length(); i++) {
                size = Escapes.spell(key.charAt(i), bytes, size);
            }
            add("\": ");
            empty = false;
            afterKey = true;
        }

        /** Returns what was added since the last cut. */
        public Span cut() {
            Span span = new Span(this);
            size = 0;
            opened = 0;
            deepest = 0;
            return span;
        }

        private void add(String marks) {
            makeRoom(marks.length());
            for (int i = 0; i < marks.length(); i++) {
                bytes[size++] = (byte) marks.charAt(i);
            }
        }

        private void makeRoom(int count) {
            if (size + count > bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * (size + count));
            }
        }
    }
}
