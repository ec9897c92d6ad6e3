package dev.colonnade.internal.json;

/**
 * Sets a thread's interrupt aside while it uses a file channel, which would close itself on seeing one. A game that
 * is told to stop by an interrupt must still be able to save.
 */
public final class Interrupts {
    private Interrupts() {}

    /** Clears the interrupt, and returns what {@link #putBack} needs. */
    public static boolean setAside() {
        return Thread.interrupted();
    }

    public static void putBack(boolean interrupted) {
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
