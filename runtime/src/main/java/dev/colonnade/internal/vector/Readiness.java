package dev.colonnade.internal.vector;

/** Whether one vector loop is fast in this JVM. Lanes of many worlds read and count at once, and a lost count does no harm. */
public final class Readiness {
    /** A program's first calls keep the JIT busy with code that it needs more, and many a world ends before then. */
    private static final int FIRST_WAIT = 128;

    /** Until then the scalar loop may not be compiled itself, and would be too easy to beat. */
    private static final int FIRST_ROWS = 1_000_000;

    /** Each warm-up waits this many times longer than the last, so that a loop which is never fast costs little. */
    private static final int BACK_OFF = 4;

    private enum State {
        COLD,
        WARMING,
        READY,
        HOPELESS
    }

    private volatile State state = State.COLD;
    private long callsToWait = FIRST_WAIT;
    private long nextWait = FIRST_WAIT;
    private int rowsToWait = FIRST_ROWS;
    private boolean hasStopped;

    /** Counts a phase call that had enough rows for the loop. */
    public void countCall() {
        if (callsToWait > 0) {
            callsToWait--;
        }
    }

    /** Counts rows that were timed, or have passed since the last timing. */
    public void countRows(int rows) {
        if (rowsToWait > 0) {
            rowsToWait -= rows;
        }
    }

    public boolean isDue() {
        return callsToWait <= 0 && rowsToWait <= 0 && state == State.COLD;
    }

    public boolean isReady() {
        return state == State.READY;
    }

    public boolean isHopeless() {
        return state == State.HOPELESS;
    }

    /** Returns whether the caller is the one to start a warm-up. */
    public synchronized boolean claim() {
        boolean due = isDue();
        if (due) {
            state = State.WARMING;
        }
        return due;
    }

    /** Asks for another warm-up at once if the loop has never stopped early before, and returns whether it did. */
    public boolean noteFirstStop() {
        if (hasStopped) {
            return false;
        }
        hasStopped = true;
        synchronized (this) {
            if (state == State.READY) {
                state = State.COLD;
            }
        }
        return true;
    }

    /** Takes a loop that has turned slow out of use, until a later warm-up. */
    public synchronized void cool() {
        if (state == State.READY) {
            waitAgain();
        }
    }

    synchronized void finish(boolean isFast) {
        if (isFast) {
            state = State.READY;
        } else {
            // A loop that stayed slow has more to wait than one that was only recompiled.
            nextWait *= BACK_OFF * BACK_OFF;
            waitAgain();
        }
    }

    synchronized void giveUp() {
        state = State.HOPELESS;
    }

    private void waitAgain() {
        callsToWait = nextWait;
        nextWait *= BACK_OFF;
        state = State.COLD;
    }
}
