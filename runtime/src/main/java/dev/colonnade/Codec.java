package dev.colonnade;

import java.util.function.Function;

/**
 * Turns objects of one class into plain data and back, for saves, logs and checksums. Neither method sees null.
 *
 * <pre>{@code
 * GameWorld.builder().codec(Path.class, Codec.<Path>ofString(Path::toString, Path::of));
 * }</pre>
 *
 * <p>Arrays, records, sealed interfaces and the JDK's everyday values and collections need none, but may have one.
 *
 * @param <T> the class
 */
public interface Codec<T> {
    /** Returns a codec for objects that a string stands for, such as a texture and its file's name. */
    static <T> Codec<T> ofString(Function<? super T, String> encode, Function<String, ? extends T> decode) {
        return new Codec<>() {
            @Override
            public Object encode(T value) {
                return encode.apply(value);
            }

            @Override
            public T decode(SavedValue saved) {
                return decode.apply(saved.asString());
            }
        };
    }

    /**
     * Returns the saved form: a string, a boxed primitive, an enum constant, an {@link Entity}, or a list, set or
     * string-keyed map of these and nulls. Objects that behave alike must give equal forms, on every JVM.
     */
    Object encode(T value);

    /** Returns the object for a saved form. What it throws is reported with the place in the file. */
    T decode(SavedValue saved);
}
