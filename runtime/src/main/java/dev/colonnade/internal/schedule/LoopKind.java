package dev.colonnade.internal.schedule;

/** Which of a system's loops runs its rows, from the slowest kind to the fastest. */
public enum LoopKind {
    /** No row is known to have reached its loop. */
    UNKNOWN,
    CALLED,
    /** It has an inlined loop, which this world does not use. */
    INLINING_OFF,
    INLINED,
    /** It has a vector loop too, which is not warm or not the faster. */
    VECTORS_UNUSED,
    VECTORISED
}
