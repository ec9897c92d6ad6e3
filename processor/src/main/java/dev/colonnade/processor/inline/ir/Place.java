package dev.colonnade.processor.inline.ir;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of the user's source, and the calls that were inlined on the way to it.
 *
 * @param key that of the {@link Member} whose code it is
 */
public record Place(
        String binaryClass,
        String method,
        String key,
        String file,
        int line,
        @Nullable Place caller) {

    /** For code that the processor adds around a body. */
    public static final Place NONE = new Place("", "", "", "", 0, null);

    public boolean isKnown() {
        return !file.isEmpty();
    }

    public Place at(int otherLine) {
        return new Place(binaryClass, method, key, file, otherLine, caller);
    }

    public Place calledFrom(Place call) {
        return new Place(binaryClass, method, key, file, line, call.isKnown() ? call : null);
    }

    /** Returns this place and its callers, innermost first. */
    public Stream<Place> frames() {
        return Stream.iterate(this, place -> place != null && place.isKnown(), Place::caller);
    }

    /** Returns whether it is in the initialiser of a constant, or in code that one calls. */
    public boolean isInInitialiser() {
        return frames().anyMatch(frame -> frame.method().equals(Member.INITIALISER));
    }

    public String text() {
        return file + ":" + line;
    }
}
