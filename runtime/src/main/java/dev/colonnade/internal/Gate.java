package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;

/** What a world is in the middle of, and therefore what it refuses. */
final class Gate {
    boolean inPhase;

    /** The name of the running or the last phase. */
    private String phase = "";

    /** How many {@code forEach} calls are running outside a phase. */
    int loops;

    /** How many bulk spawns are calling their factory. */
    int fills;

    /** Whether lifecycle systems are running. */
    boolean reacting;

    boolean closed;

    void enterPhase(String name) {
        inPhase = true;
        // Storing a reference costs the collector's barrier, which would show in a small world's tick.
        if (!phase.equals(name)) {
            phase = name;
        }
    }

    void requireOpen() {
        if (closed) {
            throw new ColonnadeException("The world is closed.");
        }
    }

    /** Returns whether a spawn must be queued, because something is walking the rows. */
    boolean defersSpawns() {
        return inPhase || loops > 0 || reacting;
    }

    /** Returns whether {@link #requireIdle} would pass. */
    boolean isIdle() {
        return !inPhase && (loops | fills) == 0 && !(reacting || closed);
    }

    /** Refuses a call that moves rows while something is walking them. */
    void requireIdle(String call) {
        requireOpen();
        if (reacting) {
            throw new ColonnadeException(
                    "Cannot call " + call + "() inside a lifecycle system. Its changes land when it returns.");
        }
        if (inPhase) {
            throw new ColonnadeException("Cannot call " + call + "() while " + phase + "() is running. Call it"
                    + " afterwards. Changes land when the phase ends, and before a @System(flush = true).");
        }
        if (loops > 0) {
            throw new ColonnadeException(
                    "Cannot call " + call + "() inside a query's forEach. Call it after the loop.");
        }
        if (fills > 0) {
            throw new ColonnadeException("Cannot call " + call + "() inside a bulk spawn. Call it afterwards.");
        }
    }
}
