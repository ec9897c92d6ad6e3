package dev.colonnade;

import java.util.List;

/**
 * Reads which entity is whose child. Children are in the order in which they were attached.
 *
 * <pre>{@code
 * @System
 * static void spread(Entity self, Burning fire, Hierarchy hierarchy, Changes<Burning> burning) {
 *     for (Entity child : hierarchy.children(self)) burning.add(child, fire);
 * }
 * }</pre>
 *
 * <p>Each method takes an entity that is alive or whose spawn is queued, and throws {@link NoSuchEntityException} for
 * any other.
 */
public interface Hierarchy {
    /** Returns the entity's parent, or {@link Entity#NONE}. */
    Entity parent(Entity entity);

    /** Returns the entity's children as they are now. */
    List<Entity> children(Entity entity);

    /** Returns the entity's first child, or {@link Entity#NONE}. With {@link #nextSibling}, it walks without a list. */
    Entity firstChild(Entity entity);

    /** Returns the next child of the entity's parent, or {@link Entity#NONE}. */
    Entity nextSibling(Entity entity);
}
