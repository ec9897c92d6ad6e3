package dev.colonnade.internal.base;

import dev.colonnade.ColonnadeException;

/** What a world is in the middle of, and therefore what it refuses. */
public final class Guard {
    private boolean inPhase;

    /** The name of the running or the last phase. */
    private String phase = "";

    /** How many {@code forEach} calls are running outside a phase. */
    private int loops;

    /** How many bulk spawns are calling their factory. */
    private int fills;

    /** Whether systems are running in answer to changes that have landed. */
    private boolean reacting;

    private boolean closed;

    public void enterPhase(String name) {
        inPhase = true;
        // Storing a reference costs the collector's barrier, which would show in a small world's tick.
        if (!phase.equals(name)) {
            phase = name;
        }
    }

    public void leavePhase() {
        inPhase = false;
    }

    public boolean isInPhase() {
        return inPhase;
    }

    public void enterLoop() {
        loops++;
    }

    public void leaveLoop() {
        loops--;
    }

    public void enterFill() {
        fills++;
    }

    public void leaveFill() {
        fills--;
    }

    public boolean isFilling() {
        return fills > 0;
    }

    public void setReacting(boolean reacting) {
        this.reacting = reacting;
    }

    public boolean isReacting() {
        return reacting;
    }

    public void close() {
        closed = true;
    }

    public boolean isClosed() {
        return closed;
    }

    public void requireOpen() {
        if (closed) {
            throw new ColonnadeException("The world is closed.");
        }
    }

    /** Returns whether a spawn must be queued, because something is walking the rows. */
    public boolean defersSpawns() {
        return inPhase || loops > 0 || reacting;
    }

    /** Returns whether {@link #requireIdle} would pass. */
    public boolean isIdle() {
        return !inPhase && (loops | fills) == 0 && !(reacting || closed);
    }

    /** Refuses a call that moves rows while something is walking them. */
    public void requireIdle(String call) {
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
