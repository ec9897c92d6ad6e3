package dev.colonnade.internal.storage;

/** Hears of the writes of components through the world. */
public interface WriteWatcher {
    /** Precedes what may be a write. */
    void before(long slot, int component);

    /** Follows a write, which a log holds whatever it changed. */
    void logged(long slot, int component);
}
