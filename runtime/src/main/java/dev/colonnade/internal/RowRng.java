package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Rng;
import dev.colonnade.internal.base.Hashes;

/** SplitMix64, restarted for each row. Saves and logs depend on every constant here; the manual specifies them. */
public final class RowRng implements Rng {
    /** Changes only in the stream that a lane keeps. */
    long key;

    /** The row until the first draw. Most rows draw nothing, and so are spared the mix. */
    private long state;

    private boolean fresh;

    public RowRng(long key) {
        this.key = key;
    }

    /** Returns the key of one call of one system. */
    static long key(long seed, long nameHash, long calls) {
        return Hashes.mix(Hashes.mix(Hashes.mix(seed + Hashes.GAMMA) ^ nameHash) + calls * Hashes.GAMMA);
    }

    public static ColonnadeException emptyRange(Number origin, Number bound) {
        return new ColonnadeException("Cannot draw a number from " + origin + " up to " + bound
                + ": the bound must be finite and greater than the origin.");
    }

    /** Restarts at the stream of an entity's id or an event's ordinal. */
    public RowRng at(long row) {
        state = row;
        fresh = true;
        return this;
    }

    @Override
    public long nextLong() {
        if (fresh) {
            state = Hashes.mix(key + state * Hashes.GAMMA);
            fresh = false;
        }
        state += Hashes.GAMMA;
        return Hashes.mix(state);
    }
}
