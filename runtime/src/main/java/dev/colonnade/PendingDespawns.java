package dev.colonnade;

/**
 * The despawns that earlier systems and this one have queued, and that have not landed.
 *
 * <pre>{@code
 * @System
 * static void kill(Hit hit, Lookup<Health> health, PendingDespawns doomed, Despawner despawner, ScoreMut score) {
 *     if (health.has(hit.target()) && !doomed.contains(hit.target())) {
 *         despawner.despawn(hit.target());
 *         score.points(score.points() + 1);
 *     }
 * }
 * }</pre>
 */
public interface PendingDespawns {
    /** Returns whether a despawn of the entity is queued. */
    boolean contains(Entity entity);
}
