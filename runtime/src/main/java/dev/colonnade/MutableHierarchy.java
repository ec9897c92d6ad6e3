package dev.colonnade;

/**
 * Reads and changes which entity is whose child. Changes land at once. Despawning an entity despawns its children.
 *
 * <pre>{@code
 * world.hierarchy().attach(turret, ship);
 * world.despawn(ship);  // The turret goes with it.
 * }</pre>
 */
public interface MutableHierarchy extends Hierarchy {
    /**
     * Makes an entity the last child of another, taking it from the parent that it had.
     *
     * @throws ColonnadeException if the parent is the child itself, or lies below it
     */
    void attach(Entity child, Entity parent);

    /** Takes an entity from its parent, if it has one. It keeps its own children. */
    void detach(Entity child);
}
