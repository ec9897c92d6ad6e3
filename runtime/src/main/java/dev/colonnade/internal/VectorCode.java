package dev.colonnade.internal;

/** A generated vector loop, with the values that are the same for each row. */
public interface VectorCode {
    /** Runs rows from {@code from} on, and returns the first that it leaves to the scalar loop. */
    int run(Object[] arrays, int from, int to);
}
