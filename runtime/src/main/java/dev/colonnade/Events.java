package dev.colonnade;

/**
 * The events that a system has not seen before this call, oldest first. They count as seen when the call ends.
 *
 * <pre>{@code
 * @System
 * void report(Events<Hit> hits) {
 *     if (hits.size() > 0) show(hits.size() + " hits");
 * }
 * }</pre>
 *
 * @param <E> the event
 */
public interface Events<E> extends Iterable<E> {
    /** Returns the number of events. */
    int size();

    /** Returns the event at a position from 0 up to {@link #size()}. */
    E get(int index);
}
