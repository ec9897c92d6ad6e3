package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.NoSuchEntityException;

/**
 * Words the errors for an entity that is not there, or lacks a component. They are apart from {@link Store}, whose
 * verification would otherwise load their classes at start-up.
 */
final class Refusals {
    private Refusals() {}

    static ColonnadeException notAlive(long id, boolean isQueued) {
        String reason = isQueued
                ? "is not alive yet: its spawn is queued, and lands at update() or when the phase ends."
                : id == 0 ? "is never alive." : "is not alive: it was despawned, or belongs to another world.";
        return new NoSuchEntityException(Entity.of(id), reason);
    }

    static ColonnadeException missing(EntityTable table, int row, String component) {
        return new MissingComponentException(
                table.entity(row), "has no " + component + ". It has " + table.namesAt(row) + ".");
    }
}
