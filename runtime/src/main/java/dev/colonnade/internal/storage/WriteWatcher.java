package dev.colonnade.internal.storage;

/** Looks at a component just before it may be written by id. */
public interface WriteWatcher {
    void before(long slot, int component);
}
