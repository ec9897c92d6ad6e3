package dev.colonnade;

/**
 * Turns frames of any length into ticks of one length.
 *
 * <pre>{@code
 * FixedStep step = new FixedStep(1 / 60f, 5);
 *
 * // In each frame:
 * for (int due = step.advance(frameSeconds); due > 0; due--) world.tick(step.dt());
 * float blend = step.fraction();  // How far to draw between the last two ticks.
 * }</pre>
 *
 * <p>A {@code float} cannot hold 1/60, so a step or a frame that is the nearest {@code float} to a simple fraction counts
 * as that fraction. One second at {@code 1 / 60f} is 60 ticks.
 *
 * <p>It holds wall-clock time, which is no part of a world: saves and logs see only the ticks.
 */
public final class FixedStep {
    /** The most that a simple fraction's numerator times its denominator may be. No two of them round to one float. */
    private static final double SIMPLE = 1 << 21;

    /** The part of a tick by which a sum of frames may fall short of it, since each sum is rounded. */
    private static final double SLACK = 1e-6;

    private final float dt;
    private final double step;
    private final int maxTicks;

    /** Slightly below 0 after a tick that was given early, so that no time is gained. */
    private double behind;

    private double skipped;

    /**
     * Makes a driver.
     *
     * @param dt the length of a tick, in seconds
     * @param maxTicks the most ticks that one frame may catch up, so that a slow frame does not cause a slower one
     */
    public FixedStep(float dt, int maxTicks) {
        if (!(dt > 0 && dt < Float.POSITIVE_INFINITY)) {
            throw new ColonnadeException("A fixed step needs a finite dt above 0, but got " + dt + ".");
        }
        if (maxTicks < 1) {
            throw new ColonnadeException("A fixed step must allow at least 1 tick a frame, but got " + maxTicks + ".");
        }
        this.dt = dt;
        step = meant(dt);
        this.maxTicks = maxTicks;
    }

    /** Adds a frame's time, and returns how many ticks are due. Whole ticks beyond the cap are skipped. */
    public int advance(double seconds) {
        if (!(seconds >= 0 && seconds < Double.POSITIVE_INFINITY)) {
            throw new ColonnadeException("A frame must last a finite time of 0 or more, but got " + seconds + ".");
        }
        double total = behind + meant(seconds);
        behind = total % step;
        if (step - behind < SLACK * step) {
            behind -= step;
        }
        double due = Math.rint((total - behind) / step);
        skipped += Math.max(0, due - maxTicks) * step;
        return (int) Math.min(due, maxTicks);
    }

    /** Returns the length of a tick. */
    public float dt() {
        return dt;
    }

    /** Returns how far the present lies into the next tick, from 0 up to 1: blend the last two states by it. */
    public float fraction() {
        return Math.min((float) (Math.max(0, behind) / step), Math.nextDown(1f));
    }

    /** Returns the seconds that the cap has skipped so far. */
    public double skippedSeconds() {
        return skipped;
    }

    /** Returns the simple fraction whose nearest float a time is, or else the time. It tries each convergent. */
    private static double meant(double seconds) {
        double numerator = 1;
        double denominator = 0;
        double lastNumerator = 0;
        double lastDenominator = 1;
        double rest = seconds;
        while (numerator * denominator <= SIMPLE) {
            if ((float) (numerator / denominator) == seconds) {
                return numerator / denominator;
            }
            double whole = Math.floor(rest);
            rest = 1 / (rest - whole);
            double nextNumerator = whole * numerator + lastNumerator;
            double nextDenominator = whole * denominator + lastDenominator;
            lastNumerator = numerator;
            lastDenominator = denominator;
            numerator = nextNumerator;
            denominator = nextDenominator;
        }
        return seconds;
    }
}
