package dev.colonnade;

/**
 * An entity that is not spawned yet. One factory can pass it to the next, and it then goes straight into its one table.
 * A draft that is never spawned leaves no trace.
 *
 * <pre>{@code
 * Draft draft = commands.draft().with(new Position(0, 0)).with(new Health(10));
 * if (draft.get(Health.class).points() < 20) draft.with(new Burning(3));
 * Entity spawned = draft.spawn();
 * }</pre>
 */
public interface Draft {
    /** Sets a component or replaces it, and returns this draft. */
    Draft with(Object component);

    /** Drops a component if it is there, and returns this draft. */
    Draft without(Class<?> component);

    /** Returns whether it holds a component so far. */
    boolean has(Class<?> component);

    /**
     * Returns a component that it holds.
     *
     * @throws ColonnadeException if it has none
     */
    <C> C get(Class<C> component);

    /**
     * Spawns it whole: at once, or queued while a phase or a {@code forEach} is running. The draft is then spent, and
     * refuses every call.
     */
    Entity spawn();
}
