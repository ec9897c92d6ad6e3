package dev.colonnade.benchmarks.inline.build;

/** How a project is written and compiled. */
public enum Build {
    PLAIN,
    INLINE,
    INLINE_WITH_VECTORS
}
