package dev.colonnade.internal.json;

import dev.colonnade.Entity;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Ids as files spell them: {@code "7v2"} or {@code "none"}. Many JSON tools would round a 64-bit number. */
public final class EntityText {
    /** No id touches more bytes. */
    static final int ROOM = 2 * NumberWriter.ROOM;

    /** What {@link #parse(char[], int, int)} returns for a text that is no id. It is also the highest id. */
    static final long UNSURE = -1;

    private static final String NONE = "none";
    private static final long HALF = 0xFFFFFFFFL;

    private EntityText() {}

    public static String format(long id) {
        return id == 0 ? NONE : (id & HALF) + "v" + (id >>> 32);
    }

    /** Writes what {@link #format} returns, and returns the position after it. */
    static int write(long id, ByteBuffer out, int from) {
        if (id == 0) {
            for (int i = 0; i < NONE.length(); i++) {
                out.put(from + i, (byte) NONE.charAt(i));
            }
            return from + NONE.length();
        }
        int at = NumberWriter.whole(id & HALF, out, from);
        out.put(at, (byte) 'v');
        return NumberWriter.whole(id >>> 32, out, at + 1);
    }

    /** Returns the entity, or null if the text is not an id. */
    public static @Nullable Entity parse(String text) {
        char[] letters = text.toCharArray();
        int v = text.indexOf('v');
        long id = parse(letters, 0, letters.length);
        boolean isId = id != UNSURE || (half(letters, 0, v) == HALF && half(letters, v + 1, letters.length) == HALF);
        return isId ? Entity.of(id) : null;
    }

    static long parse(char[] text, int from, int to) {
        int v = from;
        while (v < to && text[v] != 'v') {
            v++;
        }
        if (v == to) {
            return isNone(text, from, to) ? 0 : UNSURE;
        }
        long index = half(text, from, v);
        long generation = half(text, v + 1, to);
        return index < 0 || generation < 0 ? UNSURE : generation << 32 | index;
    }

    private static boolean isNone(char[] text, int from, int to) {
        boolean same = to - from == NONE.length();
        for (int i = 0; same && i < NONE.length(); i++) {
            same = text[from + i] == NONE.charAt(i);
        }
        return same;
    }

    private static long half(char[] text, int from, int to) {
        long value = 0;
        for (int i = from; i < to; i++) {
            int digit = text[i] - '0';
            value = 10 * value + digit;
            if (digit < 0 || digit > 9 || value > HALF) {
                return -1;
            }
        }
        return from < to ? value : -1;
    }
}
