package dev.colonnade;

/**
 * Writes an event table. A system's parameter serves until that system returns, and a {@link #lasting} one at any time.
 *
 * <pre>{@code
 * @System
 * static void scorch(Entity self, Burning burning, Emitter<Hit> hits) {
 *     hits.emit(new Hit(self, 1));
 * }
 * }</pre>
 *
 * @param <E> the event
 */
public interface Emitter<E> {
    /** Appends an event, which each reading system sees once. */
    void emit(E event);

    /**
     * Returns an emitter of the same events that another library's callback may keep, and use at any time on the world's
     * thread. Its events are input, like those of the world's {@code send}, so a recording logs them. It drops events
     * during the listener calls of a load or a restore, during a replay, and once the world is closed.
     *
     * <pre>{@code
     * Emitter<Hit> forCallbacks;
     *
     * @System
     * void connect(Emitter<Hit> hits) {
     *     forCallbacks = hits.lasting();
     * }
     * }</pre>
     *
     * <p>This default is for an emitter that lasts already, such as a stand-in in a test.
     */
    default Emitter<E> lasting() {
        return this;
    }
}
