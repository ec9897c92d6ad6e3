package dev.colonnade.sample.arena.data;

/** A kind of enemy. */
public enum Breed {
    SLIME,
    BAT,
    BLOB,
    WATCHER,
    RAM,
    KING
}
