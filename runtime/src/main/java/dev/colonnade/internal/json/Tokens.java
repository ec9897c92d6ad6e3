package dev.colonnade.internal.json;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Splits a text into values and the ends of arrays and objects. The caller knows which of these it is in. */
abstract class Tokens {
    // Numbers rather than an enum, since storing a reference for each token costs a garbage collector's barrier.
    static final int END_OF_TEXT = 0;
    static final int OBJECT = 1;
    static final int ARRAY = 2;
    static final int END_OF_OBJECT = 3;
    static final int END_OF_ARRAY = 4;
    static final int STRING = 5;
    static final int NUMBER = 6;
    static final int TRUE = 7;
    static final int FALSE = 8;
    static final int NULL = 9;

    /** Holds the present token if that is a number. */
    final NumberReader number = new NumberReader();

    /** Moves to the next value at the top level, and returns its token. */
    abstract int nextValue() throws IOException;

    abstract int nextItem() throws IOException;

    /**
     * Moves to the next member's value, and puts its key in a level.
     *
     * @param likely a Java identifier that the key will probably be, to spare the look-up
     */
    abstract int nextMember(Level object, @Nullable String likely) throws IOException;

    /** Returns the line on which the present token begins. */
    abstract int line();

    /** Returns the present string, or a number as it is spelled. */
    abstract String text() throws IOException;

    /** Returns the present string as an id, or {@link EntityText#UNSURE}. */
    abstract long id() throws IOException;
}
