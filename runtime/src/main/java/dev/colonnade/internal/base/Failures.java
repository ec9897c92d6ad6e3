package dev.colonnade.internal.base;

import dev.colonnade.SystemException;

/** Decides what the caller of a world gets when user code has thrown. */
public final class Failures {
    private Failures() {}

    /**
     * Returns what to throw for a system's failure. Running out of memory is not the system's doing, so it is not
     * wrapped. An interrupt that the system met as an exception is put back, on the caller's thread.
     */
    public static Throwable forCaller(Throwable failure) {
        Throwable cause = failure instanceof SystemException ? failure.getCause() : failure;
        if (cause instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        return cause instanceof OutOfMemoryError ? cause : failure;
    }

    /** Throws an error, or returns an unchecked exception for the caller to throw. */
    public static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }
}
