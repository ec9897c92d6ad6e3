package dev.colonnade.internal.schedule;

/**
 * Finds whether a {@link Fusion}'s one loop or its separate loops are faster. A trial takes several samples, and its
 * winner is used until the next. Trials recur, since the loser may only have been waiting for the JIT, but ever more seldom.
 */
final class FusionTrials {
    static final int SAMPLES = 15;

    /** Trials then take under 1% of the calls. */
    static final int MAX_INTERVAL = 2048;

    private static final int INTERVAL_STEP = 8;

    private boolean fusedIsFaster;

    /** Calls until the next trial, or in a trial minus the calls that it has taken. */
    private int wait = 1;

    private int interval;
    private int samples;
    private int fusedWins;
    private boolean fusedGoesFirst;

    /** Counts a phase call, and returns whether it has any use for the one loop. */
    boolean startCall() {
        // A trial that finds too few rows to time must end too.
        if (--wait <= -SAMPLES) {
            finish();
        }
        return fusedIsFaster || isOn();
    }

    boolean isOn() {
        return wait <= 0;
    }

    boolean fusedIsFaster() {
        return fusedIsFaster;
    }

    boolean fusedGoesFirst() {
        return fusedGoesFirst;
    }

    void addSample(boolean fusedWon) {
        if (fusedWon) {
            fusedWins++;
        }
        fusedGoesFirst = !fusedGoesFirst;
        if (++samples == SAMPLES) {
            finish();
        }
    }

    private void finish() {
        if (samples > 0) {
            // Two thirds, since going first or second can itself decide half the samples.
            fusedIsFaster = 3 * fusedWins >= 2 * samples;
        }
        samples = 0;
        fusedWins = 0;
        interval = Math.min(MAX_INTERVAL, interval + INTERVAL_STEP);
        wait = interval;
    }
}
