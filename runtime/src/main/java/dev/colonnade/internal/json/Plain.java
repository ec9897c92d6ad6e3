package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The saved form of a value, before it is JSON: null, a {@code Boolean}, {@code Long}, {@code Float}, {@code Double} or
 * {@code String}, or a {@code List}, {@link Unordered} or string-keyed {@code Map} of these.
 */
public final class Plain {
    /** The longest string, in UTF-16 code units, that is written or read. */
    static final int MAX_STRING = 16_000_000;

    /** How deep a codec's result may nest. It also stops one that contains itself. */
    private static final int MAX_DEPTH = 64;

    private Plain() {}

    /** Returns the saved form of what a codec gave. */
    public static @Nullable Object of(@Nullable Object value) {
        return of(value, 0, false);
    }

    /** Returns the saved form of what a migration gave, in which the nodes that it has read stay as they are. */
    static @Nullable Object withNodes(@Nullable Object value) {
        return of(value, 0, true);
    }

    private static @Nullable Object of(@Nullable Object value, int depth, boolean nodes) {
        if (value == null
                || (nodes && value instanceof SavedNode)
                || value instanceof Boolean
                || value instanceof Long
                || value instanceof Float
                || value instanceof Double) {
            return value;
        } else if (value instanceof String text) {
            return string(text);
        } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        } else if (value instanceof Character) {
            return value.toString();
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Entity entity) {
            return EntityText.format(entity.id());
        } else if (depth == MAX_DEPTH) {
            throw new ColonnadeException("The value nests more than " + MAX_DEPTH + " deep.");
        } else if (value instanceof Collection<?> collection) {
            List<@Nullable Object> items = new ArrayList<>();
            for (Object item : collection) {
                items.add(of(item, depth + 1, nodes));
            }
            return value instanceof Set ? new Unordered(items) : items;
        } else if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                Object name = nodes && entry.getKey() instanceof SavedNode node ? node.asString() : entry.getKey();
                if (!(name instanceof String key)) {
                    throw new ColonnadeException("A map's key must be a string, but is " + entry.getKey() + ".");
                }
                members.put(string(key), of(entry.getValue(), depth + 1, nodes));
            }
            return members;
        }
        throw new ColonnadeException("A " + value.getClass().getName()
                + " is not plain data. Use strings, boxed primitives, enums, entities, lists, sets and maps.");
    }

    /** Returns an object with one key, to which more may be added. */
    public static Map<String, Object> object(String key, Object value) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put(key, value);
        return members;
    }

    /** Returns a text, unless it is too long for a file. */
    public static String string(String text) {
        if (text.length() > MAX_STRING) {
            throw new ColonnadeException(
                    "A string has " + text.length() + " characters, and the limit is " + MAX_STRING + ".");
        }
        return text;
    }

    /** An array whose order is saved but not hashed, since a hash table's differs between runs. */
    public static final class Unordered {
        public final List<@Nullable Object> items;

        public Unordered(List<@Nullable Object> items) {
            this.items = items;
        }
    }
}
