package dev.colonnade.internal.schedule;

import dev.colonnade.internal.Clock;

/**
 * Tells when a system with {@code everySeconds} is due. It counts the multiples of the period that the world's clock has
 * passed, so no error adds up.
 */
public final class Period {
    /** In place of the time of a call that has not happened. */
    public static final double NEVER = -1;

    /** A {@code float} step is off by up to half of this share of itself, and so is a sum of such steps. */
    private static final double STEP_ERROR = 0x1p-23;

    /** The most by which a multiple may be early or late for that, as a share of the period. */
    private static final double MOST_SLACK = 0.01;

    private final double seconds;
    private final Clock clock;

    /** Whether its phase moves the clock, and so knows the span of each call without a memory. */
    private final boolean ticks;

    private double lastCall = NEVER;

    Period(double seconds, Clock clock, boolean ticks) {
        this.seconds = seconds;
        this.clock = clock;
        this.ticks = ticks;
    }

    /** A tick is due if its step covers a multiple, and another call if the clock has reached one since the last. */
    boolean isDue() {
        double now = clock.elapsed();
        if (ticks) {
            return multiplesBefore(now + clock.dt()) > multiplesBefore(now);
        }
        return lastCall < 0 || multiplesReached(now) > multiplesReached(lastCall);
    }

    /** Follows each call of its phase that finished. */
    void afterCall() {
        setLastCall(clock.elapsed());
    }

    public double lastCall() {
        return lastCall;
    }

    public void setLastCall(double time) {
        lastCall = ticks ? NEVER : time;
    }

    private double multiplesBefore(double time) {
        return Math.ceil(time / seconds - slack(time));
    }

    private double multiplesReached(double time) {
        return Math.floor(time / seconds + slack(time));
    }

    private double slack(double time) {
        return Math.min(STEP_ERROR * time / seconds, MOST_SLACK);
    }
}
