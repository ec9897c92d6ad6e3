package dev.colonnade.internal;

/**
 * Finds whether a {@link Fusion}'s one loop or its separate loops are faster. The winner leads until the next
 * race. Races recur, since the loser may only have been waiting for the JIT, but ever more seldom.
 */
final class Race {
    static final int HEATS = 15;

    /** Races then take under 1% of the calls. */
    static final int MAX_REST = 2048;

    private static final int REST_STEP = 8;

    private boolean fusedLeads;

    /** Calls until the next race, or in a race minus the calls that it has taken. */
    private int wait = 1;

    private int rest;
    private int heats;
    private int fusedWins;
    private boolean fusedGoesFirst;

    /** Counts a phase call, and returns whether it has any use for the one loop. */
    boolean startCall() {
        // A race that finds too few rows to time must end too.
        if (--wait <= -HEATS) {
            finish();
        }
        return fusedLeads || isOn();
    }

    boolean isOn() {
        return wait <= 0;
    }

    boolean fusedLeads() {
        return fusedLeads;
    }

    boolean fusedGoesFirst() {
        return fusedGoesFirst;
    }

    void finishHeat(boolean fusedWon) {
        if (fusedWon) {
            fusedWins++;
        }
        fusedGoesFirst = !fusedGoesFirst;
        if (++heats == HEATS) {
            finish();
        }
    }

    private void finish() {
        if (heats > 0) {
            // Two thirds, since going first or second can itself decide half the heats.
            fusedLeads = 3 * fusedWins >= 2 * heats;
        }
        heats = 0;
        fusedWins = 0;
        rest = Math.min(MAX_REST, rest + REST_STEP);
        wait = rest;
    }
}
