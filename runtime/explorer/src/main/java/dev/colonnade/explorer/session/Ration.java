package dev.colonnade.explorer.session;

import java.util.concurrent.TimeUnit;

/** Limits one kind of work to a share of the time that passes. */
final class Ration {
    /** A rest is cut short, so that the next request is still answered in time. */
    private static final long MAX_REST_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final int rest;
    private final long credit;
    private long restUntil;

    /**
     * Makes a ration that has its whole credit.
     *
     * @param rest how many times as long as some work passes before the next
     * @param creditMillis how much work may be done at once after a long rest, such as a slow first call
     */
    Ration(int rest, int creditMillis, long now) {
        this.rest = rest;
        credit = TimeUnit.MILLISECONDS.toNanos(creditMillis) * rest;
        restUntil = now - credit;
    }

    boolean allows(long now) {
        return now - restUntil >= 0;
    }

    void spend(long nanos, long now) {
        restUntil = now + Math.min(MAX_REST_NANOS, Math.max(restUntil - now, -credit) + rest * nanos);
    }
}
