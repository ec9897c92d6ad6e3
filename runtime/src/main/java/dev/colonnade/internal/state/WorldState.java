package dev.colonnade.internal.state;

import dev.colonnade.Snapshot;
import dev.colonnade.internal.part.StatePart;

/** Everything that decides a world's results, held apart from it: a snapshot, or a save that has been read in full. */
public final class WorldState implements Snapshot {
    final Class<?> worldClass;

    /** What each {@link StatePart} keeps, in the order of {@link WorldParts}. */
    final Object[] parts;

    /** False if a capture stopped half-way. */
    boolean whole = true;

    // For a snapshot's description alone.
    long tick;
    int entities;

    WorldState(Class<?> worldClass, Object[] parts) {
        this.worldClass = worldClass;
        this.parts = parts;
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public String toString() {
        return "Snapshot[tick=" + tick + ", entities=" + entities + "]";
    }
}
