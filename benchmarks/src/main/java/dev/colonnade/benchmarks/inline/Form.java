package dev.colonnade.benchmarks.inline;

/** How a workload's code reaches its rows. */
public enum Form {
    /** A loop over bare arrays. That of a {@link Kernel} needs the vector module. */
    BY_HAND,
    /** The same world as {@link #INLINED}, with {@code inline(false)}. */
    CALLED,
    INLINED
}
