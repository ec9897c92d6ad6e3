package dev.colonnade;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entity, followed wherever its row moves. The generated subtype ({@code SimEntity} for {@code Sim}) has typed
 * methods per component.
 *
 * <pre>{@code
 * GameEntity handle = world.entity(ship);
 * handle.set(new Health(handle.getHealth().points() - 1));  // At once.
 * handle.add(new Burning(3));                               // Queued until the next tick or update().
 * }</pre>
 *
 * <p>Reads and writes throw {@link NoSuchEntityException} while the entity is not alive, and
 * {@link MissingComponentException} for a component that it lacks.
 */
public interface EntityHandle {
    /** Returns the entity that this handle follows. */
    Entity entity();

    /** Returns whether the entity has the component. */
    boolean has(Class<?> component);

    /** Returns the entity's component. */
    <C> C get(Class<C> component);

    /** Replaces the entity's component, at once. */
    <C> EntityHandle set(Class<C> component, C value);

    /** Queues an add, which replaces the component if it is present. */
    <C> EntityHandle add(Class<C> component, C value);

    /** Queues a removal, which is dropped if the component is absent. */
    EntityHandle remove(Class<?> component);

    /** Returns the entity's components as JSON, which {@link EcsWorld#spawnJson} takes as a prefab. */
    String toJson();

    /** Returns a copy of every field that is not {@code @Transient}, by names such as {@code "Position.at.x"}. */
    Map<String, @Nullable Object> toMap();

    /**
     * Writes fields by name, all or nothing. Each changed component goes through its constructor. A number is accepted
     * for a wider field that holds it exactly.
     *
     * <pre>{@code
     * world.entity(ship).setData(Map.of("Position.x", 3f, "Health.points", 50));
     * }</pre>
     *
     * @throws ColonnadeException if a name or a type is wrong, or a constructor throws
     */
    void setData(Map<String, ? extends @Nullable Object> fields);
}
