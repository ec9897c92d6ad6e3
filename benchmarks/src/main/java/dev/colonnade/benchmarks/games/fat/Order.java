package dev.colonnade.benchmarks.games.fat;

/** The order in which a tick's flips are asked for. */
public enum Order {
    /** All adds, then all removes. */
    GROUPED,
    /** An add and a remove in turn. */
    MIXED
}
