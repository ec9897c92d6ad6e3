package dev.colonnade.processor.inline.ir;

/** What an operation may do besides giving a value. Each includes those before it. */
public enum Effect {
    NONE,
    /** It may be dropped or moved, but not shared, since its result is a new object. */
    ALLOCATES,
    READS,
    THROWS,
    WRITES;

    public Effect or(Effect other) {
        return isAtLeast(other) ? this : other;
    }

    public boolean isAtLeast(Effect other) {
        return compareTo(other) >= 0;
    }
}
