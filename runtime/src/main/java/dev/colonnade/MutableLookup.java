package dev.colonnade;

/**
 * Reads and writes one component by entity. The generated {@code HealthMut.ById} adds writes of single fields, which
 * never allocate.
 *
 * <pre>{@code
 * @System
 * static void wound(Hit hit, MutableLookup<Health> health) {
 *     if (health.has(hit.target())) {
 *         health.set(hit.target(), new Health(health.get(hit.target()).points() - hit.damage()));
 *     }
 * }
 * }</pre>
 *
 * @param <C> the component
 */
public interface MutableLookup<C> extends Lookup<C> {
    /**
     * Replaces the entity's component, at once.
     *
     * @throws NoSuchEntityException if the entity is not alive
     * @throws MissingComponentException if it lacks the component
     */
    void set(Entity entity, C value);
}
