package dev.colonnade.internal.facade;

/** What a draft needs of the commands that started it. */
interface DraftTarget {
    /** Returns the index of a component, and refuses any other class. */
    int componentOf(Class<?> type);

    /** Spawns an entity whose values are in the order of its shape. */
    long spawn(Shape shape, Object[] values);

    /** Runs the lifecycle systems that a spawn has made due. */
    void afterSpawn();
}
