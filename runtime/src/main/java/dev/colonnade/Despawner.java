package dev.colonnade;

/**
 * Despawns entities from a system.
 *
 * <pre>{@code
 * @System
 * static void sink(Hit hit, Despawner despawner) {
 *     despawner.despawn(hit.target());
 * }
 * }</pre>
 */
public interface Despawner {
    /** Queues a despawn, which is dropped if the entity is dead when it lands. */
    void despawn(Entity entity);
}
