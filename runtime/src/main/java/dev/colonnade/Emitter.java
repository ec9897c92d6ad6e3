package dev.colonnade;

/**
 * Writes an event table. A system's parameter serves until that system returns, and one from {@link EcsWorld#emitter} at any time.
 *
 * @param <E> the event
 */
public interface Emitter<E> {
    /** Appends an event, which each reading system sees once. */
    void emit(E event);
}
