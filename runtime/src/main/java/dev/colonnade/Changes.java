package dev.colonnade;

/**
 * Adds and removes one component from a system. A change to an entity that is dead when it lands is dropped.
 *
 * <pre>{@code
 * @System
 * static void ignite(Hit hit, Changes<Burning> burning) {
 *     burning.add(hit.target(), new Burning(3));
 * }
 * }</pre>
 *
 * @param <C> the component
 */
public interface Changes<C> {
    /** Queues an add, which replaces the component if it is present. */
    void add(Entity entity, C value);

    /** Queues a removal, which is dropped if the component is absent. */
    void remove(Entity entity);
}
