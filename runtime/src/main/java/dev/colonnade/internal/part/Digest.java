package dev.colonnade.internal.part;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.codec.RecordHasher;
import dev.colonnade.internal.codec.SaveSettings;

/** A checksum in the making: a chain of values, of which the last is still open to further terms. */
public final class Digest {
    private final RecordHasher hasher;
    private long chain;
    private long last;
    private boolean open;
    private boolean forLog;

    public Digest(SaveSettings settings) {
        hasher = new RecordHasher(settings);
    }

    public RecordHasher hasher() {
        return hasher;
    }

    /** Returns whether this is the checksum of a log from format 2 on, which may not take longer for more free ids. */
    public boolean isForLog() {
        return forLog;
    }

    public void reset(boolean forLog) {
        this.forLog = forLog;
        open = false;
    }

    /** Appends a value to the chain. */
    public void fold(long value) {
        chain = value();
        last = value;
        open = true;
    }

    /** Adds to the value that was folded last. Format 1 has sums to which several parts contribute. */
    public void add(long term) {
        last += term;
    }

    public long value() {
        return open ? Hashes.fold(chain, last) : 0;
    }
}
