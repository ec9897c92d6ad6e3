package dev.colonnade.sample.arena.data;

/** What an entity looks like. */
public enum Figure {
    HERO,
    SLIME,
    BLOB,
    BAT,
    WATCHER,
    RAM,
    KING,
    PILLAR,
    BRAZIER,
    CRATE,
    KEG,
    BOLT,
    SPIT,
    BLADE,
    HEART,
    FAN,
    HASTE,
    RICOCHET,
    BOMB
}
