package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;
import org.jspecify.annotations.Nullable;

/**
 * Stands on one value at a time, of a file as it is parsed or of a tree, so that one decoder reads both.
 *
 * <p>A scalar may be read any number of times. An array or an object must be taken once: by {@link #skip}, {@link
 * #tree} or {@link #hold}, or by beginning it and moving on until it ends. The cursor then stands on it again, though
 * only as a place.
 */
public interface JsonCursor extends Place {
    SavedNode.Kind kind();

    /** Enters an object, and refuses any other value. */
    void beginObject();

    /** As {@link #beginObject}, for a caller that refuses a repeated key itself. The keys are then not kept. */
    void beginMap();

    /** Moves to the next member's value and returns its key, or null at the end. */
    @Nullable
    default String nextKey() {
        return nextKey(null);
    }

    /** As {@link #nextKey()}, but faster if the key is the one that is expected. */
    @Nullable
    String nextKey(@Nullable LikelyKey likely);

    /** Enters an array, and refuses any other value. */
    void beginArray();

    /** Moves to the next element, and returns false at the end. */
    boolean nextItem();

    void skip();

    /** Takes the present value whole. */
    SavedNode tree();

    /** Takes the present value, and returns a cursor that reads it later. It is kept as text, far smaller than a tree. */
    JsonCursor hold();

    /** Returns the present value as a place that lasts when the cursor moves on. Only a scalar's content is sure. */
    SavedNode place();

    long whole(long least, long most);

    boolean asBoolean();

    float asFloat();

    double asDouble();

    char asChar();

    String asString();

    /** Returns the id of an entity. */
    long asId();

    default boolean isNull() {
        return kind() == SavedNode.Kind.NULL;
    }

    default int asInt() {
        return (int) whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    default long asLong() {
        return whole(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Returns a new cursor on the present member's key, as a string at the same place. */
    default JsonCursor keyCursor() {
        return place().keyNode().cursor();
    }

    @Override
    default String path() {
        return place().path();
    }

    @Override
    default ColonnadeException fault(String problem) {
        return place().fault(problem);
    }

    @Override
    default ColonnadeException expected(String what) {
        return place().expected(what);
    }

    /** Places what a user's code threw while it read the present value. */
    default ColonnadeException blame(String code, RuntimeException thrown) {
        return place().blame(code, thrown);
    }
}
