package dev.colonnade.benchmarks.suite;

import java.util.List;

/**
 * A claim to check: the subject's score is at most {@code limit} times the lowest of the references'.
 *
 * @param limit NaN for a ratio that is only reported
 * @param garbageFree whether the subject must also allocate at most {@link #NO_GARBAGE}
 */
record Target(String title, Case subject, List<Case> references, double limit, boolean garbageFree) {
    static final double NONE = Double.NaN;

    /** In bytes per entity. It is not zero, since the profiler also counts what JMH itself allocates. */
    static final double NO_GARBAGE = 0.1;

    Target(String title, Case subject, List<Case> references, double limit) {
        this(title, subject, references, limit, false);
    }

    Target(String title, Case subject, Case reference, double limit) {
        this(title, subject, List.of(reference), limit);
    }

    Target withNoGarbage() {
        return new Target(title, subject, references, limit, true);
    }
}
