package dev.colonnade.explorer.session;

import java.util.concurrent.TimeUnit;

/** Limits one kind of work to a share of the time that passes. */
final class Ration {
    private final int rest;
    private final long credit;
    private final long maxRest;
    private volatile long restUntil;

    /**
     * Makes a ration that has its whole credit.
     *
     * @param rest how many times as long as some work passes before the next
     * @param creditMillis how much work may be done at once after a long rest, such as a slow first call
     * @param maxRest the nanoseconds at which a rest is cut short
     */
    Ration(int rest, int creditMillis, long maxRest, long now) {
        this.maxRest = maxRest;
        this.rest = rest;
        credit = TimeUnit.MILLISECONDS.toNanos(creditMillis) * rest;
        restUntil = now - credit;
    }

    /** Returns how long it is until more work is allowed, which is 0 or less if it is now. */
    long waitAt(long now) {
        return restUntil - now;
    }

    /** Ends a rest that is still running. */
    void forgive(long now) {
        restUntil = now + Math.min(0, waitAt(now));
    }

    void spend(long nanos, long now) {
        restUntil = now + Math.min(maxRest, Math.max(waitAt(now), -credit) + rest * nanos);
    }
}
