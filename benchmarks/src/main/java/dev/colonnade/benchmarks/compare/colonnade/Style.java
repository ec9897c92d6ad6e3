package dev.colonnade.benchmarks.compare.colonnade;

/** The ways to write one program with Colonnade. */
public enum Style {
    /** As the manual advises for speed: room is reserved just before single spawns. */
    ADVISED,
    /** The same, but the room is reserved as the world is made, which a spawn's timing leaves out. */
    RESERVED_AHEAD,
    /** As advised, but motion goes through {@code Mut}, and spawns that keep no handles are made in bulk. */
    MUT_AND_BULK,
    /** The shortest code: no room is reserved. */
    PLAIN
}
