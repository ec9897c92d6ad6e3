package dev.colonnade;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value from a file, as a {@link Codec} or a {@link Migration} sees it. Asking for what it is not throws a
 * {@link ColonnadeException} with the file, line and path.
 */
public interface SavedValue {
    /** Returns whether this is null. */
    boolean isNull();

    /** Returns this as true or false. */
    boolean asBoolean();

    /** Returns this as a whole number, which may be written {@code 1.0}. */
    int asInt();

    /** Returns this as a whole number, which may be written {@code 1.0}. */
    long asLong();

    /** Returns this as a number, NaN or an infinity. */
    float asFloat();

    /** Returns this as a number, NaN or an infinity. */
    double asDouble();

    /** Returns this as a string, which is also how a character and an enum constant are saved. */
    String asString();

    /** Returns this as an entity. */
    Entity asEntity();

    /** Returns the elements of this array. */
    List<SavedValue> asList();

    /** Returns a copy of the keys of this object, in the file's order. */
    List<String> keys();

    /** Returns whether this object has a key. */
    boolean has(String key);

    /** Returns the value of a key that this object must have. */
    SavedValue get(String key);

    /**
     * Sets a key of this object to null, to a saved value, or to what {@link Codec#encode} may return. Saved values may
     * also stand anywhere inside lists, sets and maps. All of it is copied.
     */
    SavedValue put(String key, @Nullable Object value);

    /** Removes a key of this object, if it is there. */
    SavedValue remove(String key);

    /** Renames a key of this object, if it is there. The new name must be free. */
    SavedValue rename(String from, String to);
}
