package dev.colonnade.internal.json;

import dev.colonnade.Entity;
import org.jspecify.annotations.Nullable;

/** Ids as files spell them: {@code "7v2"} or {@code "none"}. Many JSON tools would round a 64-bit number. */
public final class EntityText {
    private static final String NONE = "none";
    private static final long HALF = 0xFFFFFFFFL;

    private EntityText() {}

    public static String format(long id) {
        return id == 0 ? NONE : (id & HALF) + "v" + (id >>> 32);
    }

    /** Returns the entity, or null if the text is not an id. */
    static @Nullable Entity parse(String text) {
        if (text.equals(NONE)) {
            return Entity.NONE;
        }
        int v = text.indexOf('v');
        long index = half(text, 0, v);
        long generation = half(text, v + 1, text.length());
        return index < 0 || generation < 0 ? null : Entity.of(generation << 32 | index);
    }

    private static long half(String text, int from, int to) {
        long value = 0;
        for (int i = from; i < to; i++) {
            int digit = text.charAt(i) - '0';
            value = 10 * value + digit;
            if (digit < 0 || digit > 9 || value > HALF) {
                return -1;
            }
        }
        return from < to ? value : -1;
    }
}
