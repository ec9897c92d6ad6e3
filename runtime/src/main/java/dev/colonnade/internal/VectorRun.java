package dev.colonnade.internal;

import dev.colonnade.internal.vector.Readiness;
import dev.colonnade.internal.vector.WarmUp;

/**
 * Shares one lane's rows between a {@link VectorLoop} and its scalar twin. Both give the same result, so the clock may
 * decide: a stretch of rows is timed now and then, and the vector loop is used only while it is the faster.
 */
public class VectorRun {
    /** How many rows pass from one reading of the clock to the next. It bounds the cost of code that the JIT has dropped. */
    private static final int STRETCH = 16_384;

    /** Fewer rows gain nothing, and are too quick to time. */
    private static final int MIN_ROWS = 64;

    /** How many rows the scalar loop takes where the vector loop has stopped: the lanes of a 512-bit vector. */
    private static final int BLOCK = 16;

    /** The loser is timed again after this many stretches, since the data and the compiled code change. */
    private static final int RETRIAL = 2048;

    /** The vector loop gives way after losing this many stretches in a row. */
    private static final int MAX_LOSSES = 6;

    /** A loop that loses by this factor twice in a row has lost its compiled code. */
    private static final int COLLAPSE = 5;

    final VectorLoop loop;
    private final Readiness readiness;
    private final boolean forced;

    private int from;
    private int to;
    private int end;
    private boolean on;

    private long lastPhaseCall = -1;
    private int untimedRows;
    private int timedRows;
    private long startedAt;

    /** Nanoseconds a row, close to the best of late, or 0 before the first timing. */
    private float scalarCost;

    private int untilRetrial = RETRIAL;
    private int losses;
    private boolean collapsing;

    VectorRun(VectorLoop loop, boolean forced) {
        this.loop = loop;
        this.forced = forced;
        readiness = loop.readiness;
    }

    void start(long phaseCall, int from, int to) {
        this.from = from;
        this.to = to;
        end = from;
        timedRows = 0;
        if (phaseCall != lastPhaseCall && to - from >= MIN_ROWS) {
            lastPhaseCall = phaseCall;
            readiness.countCall();
        }
    }

    /** Returns whether {@link #warmUp} is due. */
    public boolean wantsSample() {
        return readiness.isDue() && scalarCost > 0 && to - from >= MIN_ROWS && !forced;
    }

    /** Has the loop run in the background, over copies of the first rows of its arrays. */
    public void warmUp(VectorCode code, Object... arrays) {
        if (readiness.claim()) {
            WarmUp.start(readiness, code, arrays, from, to, scalarCost);
        }
    }

    /** Returns whether rows remain from this one on, and decides which loop takes them. */
    public boolean next(int row) {
        if (row < end) {
            return true;
        }
        if (timedRows > 0) {
            judge((float) (now() - startedAt) / timedRows);
            timedRows = 0;
        }
        if (row < to) {
            open(row);
        }
        return row < to;
    }

    /** Returns whether the vector loop takes the next rows. */
    public boolean isOn() {
        return on;
    }

    /** Returns the row at which the vector loop must stop. */
    public int end() {
        return end;
    }

    /** Returns the row at which the scalar loop must stop, when it starts at this one. */
    public int scalarEnd(int row) {
        if (!on || end - row <= BLOCK) {
            return end;
        }
        // The JIT drops a loop's code when the loop first takes a way out that it has not taken before.
        if (!forced && readiness.noteFirstStop()) {
            on = false;
            timedRows = 0;
            return end;
        }
        return row + BLOCK;
    }

    /** Returns whether the vector loop takes the stretches that are long enough. */
    boolean isChosen() {
        return forced || (readiness.isReady() && scalarCost > 0 && losses < MAX_LOSSES);
    }

    /** A test overrides it. */
    long now() {
        return System.nanoTime();
    }

    private void open(int row) {
        int rows = to - row;
        if (forced || rows < MIN_ROWS || readiness.isHopeless()) {
            on = forced;
            end = to;
            return;
        }
        end = rows < STRETCH + MIN_ROWS ? to : row + STRETCH;
        on = isChosen();
        untimedRows += end - row;
        if (untimedRows < STRETCH && scalarCost > 0) {
            return;
        }
        if (--untilRetrial <= 0) {
            untilRetrial = RETRIAL;
            losses = 0;
            on = false;
        }
        readiness.countRows(untimedRows);
        untimedRows = 0;
        timedRows = end - row;
        startedAt = now();
    }

    private void judge(float cost) {
        if (!on) {
            // A thread that was paused makes one timing far too long, so the cost rises only slowly.
            scalarCost = scalarCost == 0 ? cost : Math.min(cost, scalarCost * 1.05f);
            return;
        }
        losses = cost > scalarCost ? losses + 1 : 0;
        boolean collapsed = cost > COLLAPSE * scalarCost;
        if (collapsed && collapsing) {
            readiness.cool();
            losses = 0;
        }
        collapsing = collapsed && !collapsing;
    }
}
