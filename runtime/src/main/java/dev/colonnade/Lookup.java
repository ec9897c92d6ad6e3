package dev.colonnade;

import java.util.Optional;

/**
 * Reads one component by entity. The generated {@code HealthRef.ById} adds reads of single fields, which never
 * allocate.
 *
 * <pre>{@code
 * @System
 * static Velocity chase(Position own, Target target, Lookup<Position> positions) {
 *     Position goal = positions.find(target.entity()).orElse(own);
 *     return new Velocity(goal.x() - own.x(), goal.y() - own.y());
 * }
 * }</pre>
 *
 * @param <C> the component
 */
public interface Lookup<C> {
    /** Returns whether the entity is alive and has the component. */
    boolean has(Entity entity);

    /**
     * Returns the entity's component.
     *
     * @throws NoSuchEntityException if the entity is not alive
     * @throws MissingComponentException if it lacks the component
     */
    C get(Entity entity);

    /** Returns the component, or nothing if the entity is not alive or lacks it. */
    Optional<C> find(Entity entity);
}
