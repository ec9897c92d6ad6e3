package dev.colonnade.internal.json;

import dev.colonnade.ColonnadeException;

/** Where a value stands in a file. */
public interface Place {
    int line();

    /** Returns its position in the nearest array around it. */
    int position();

    String path();

    /** Words an error that begins with the file, the line and the path. */
    ColonnadeException fault(String problem);

    /** Words an error that says what is here in place of something else. */
    ColonnadeException expected(String what);
}
