package dev.colonnade;

/**
 * Writes an event table. A system's parameter serves until that system returns, and a {@link #lasting} one at any time.
 *
 * @param <E> the event
 */
public interface Emitter<E> {
    /** Appends an event, which each reading system sees once. */
    void emit(E event);

    /**
     * Returns an emitter of the same events that may be kept for a callback, as {@link EcsWorld#emitter} does. This default
     * is for one that lasts already.
     */
    default Emitter<E> lasting() {
        return this;
    }
}
