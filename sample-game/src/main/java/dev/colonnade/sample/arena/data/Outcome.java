package dev.colonnade.sample.arena.data;

/** How the game stands. */
public enum Outcome {
    PLAYING,
    WON,
    LOST
}
