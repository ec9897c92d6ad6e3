package dev.colonnade;

import java.util.Optional;

/**
 * One component, as the world will have it once the changes queued so far have landed: those of earlier systems, and
 * this one's own. It does not foresee what lifecycle systems will make of them.
 *
 * <pre>{@code
 * @System
 * static void stoke(Hit hit, Pending<Burning> soon, Changes<Burning> burning) {
 *     float seconds = soon.find(hit.target()).map(Burning::seconds).orElse(0f);
 *     burning.add(hit.target(), new Burning(seconds + 1));  // Two hits in one tick give two seconds.
 * }
 * }</pre>
 *
 * @param <C> the component
 */
public interface Pending<C> {
    /** Returns whether the entity will be alive and have the component. */
    boolean has(Entity entity);

    /** Returns the value that the entity will have. */
    Optional<C> find(Entity entity);
}
