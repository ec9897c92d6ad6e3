package dev.colonnade.internal.storage;

/**
 * Hears of ids that end, for state that is kept by id rather than in a table. It sees no values, so unlike a {@link
 * RowListener} it lets rows move in batches.
 */
public interface IdListener {
    /** Returns whether it holds anything now. While no listener does, despawns take a faster path and are not told. */
    boolean holdsIds();

    /** Allocates what it needs to hear of a despawn, which must not throw. */
    void makeRoom(long id);

    /** Follows a despawn. It may queue changes in {@link Store#reactions}. */
    void despawned(long id);

    /** Follows the dropping of a queued spawn, whose id is no longer current. */
    void spawnDropped(long id);
}
