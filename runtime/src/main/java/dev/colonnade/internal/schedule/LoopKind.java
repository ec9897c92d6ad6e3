package dev.colonnade.internal.schedule;

/** Which of a system's loops runs its rows, from the slowest kind to the fastest. */
public enum LoopKind {
    /** The loop calls the method, or no row has reached it yet. */
    CALLED,
    /** It has an inlined loop, which this world does not use. */
    INLINING_OFF,
    INLINED,
    /** It has a vector loop too, which is not warm or not the faster. */
    VECTORS_UNUSED,
    VECTORISED
}
