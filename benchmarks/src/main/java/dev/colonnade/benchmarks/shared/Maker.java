package dev.colonnade.benchmarks.shared;

import dev.colonnade.benchmarks.model.Simulation;

/** A way to fill a new world with entities of four components. */
public enum Maker {
    /** Drafts through the world, into a table that no archetype declares. */
    DRAFT,
    /** The same in a system, so that they are queued and then land. */
    QUEUED_DRAFT,
    /** An archetype's values, from a system. */
    SPAWNER,
    ARTEMIS_EDIT;

    /** Returns a simulation whose tick spawns the entities. */
    Simulation open(int entities) {
        return this == ARTEMIS_EDIT ? new ArtemisEdits(entities) : Forge.open(this, entities);
    }
}
