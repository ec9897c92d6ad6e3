package dev.colonnade.explorer.world;

import dev.colonnade.Entity;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.internal.codec.ObjectValues;
import dev.colonnade.internal.json.EntityText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spells values as the API does. */
public final class ValueText {
    /** The most characters of a value that an answer holds. */
    public static final int LIMIT = 2000;

    private ValueText() {}

    public static @Nullable String of(Field field, @Nullable Object value) {
        if (value == null) {
            return null;
        } else if (value instanceof Entity entity && field.kind() == Kind.ENTITY) {
            return EntityText.format(entity.id());
        } else if (field.kind() != Kind.JSON) {
            return value instanceof Enum<?> constant ? constant.name() : value.toString();
        }
        String json = json(field, value);
        // Not its toString(), which is the game's code and may do anything.
        return json != null ? json : "(" + value.getClass().getName() + ")";
    }

    /** Returns an object's saved form, or null if it has none. */
    public static @Nullable String json(Field field, @Nullable Object value) {
        ObjectValues objects = field.objects();
        try {
            return objects == null ? null : Json.text(objects.plain(value));
        } catch (RuntimeException | Error e) {
            // A codec may throw anything, and this also runs inside a tick that is traced.
            return null;
        }
    }

    public static @Nullable String cut(@Nullable String text) {
        return cut(text, LIMIT);
    }

    public static @Nullable String cut(@Nullable String text, int limit) {
        return text == null || text.length() <= limit ? text : text.substring(0, limit) + "…";
    }

    static boolean sameForm(Field field, @Nullable Object a, @Nullable Object b) {
        String json = json(field, a);
        return json != null && json.equals(json(field, b));
    }

    /** Returns whether two values are equal or have one saved form. */
    public static boolean same(Field field, @Nullable Object a, @Nullable Object b) {
        return Objects.deepEquals(a, b) || sameForm(field, a, b);
    }
}
