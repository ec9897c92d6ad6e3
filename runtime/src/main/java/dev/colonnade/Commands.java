package dev.colonnade;

/**
 * Changes of any kind, to any component that the world holds: as a system's parameter, or from {@link
 * EcsWorld#commands()}. A record that the world does not hold throws at the call, and nothing is queued.
 *
 * <p>A system that takes it runs on one thread. {@link Spawner}, {@link Changes} and {@link Despawner} say more in a
 * signature, and the last two let a system's rows be split.
 */
public interface Commands extends Despawner {
    /** Starts an entity that has no components yet. */
    Draft draft();

    /** Starts an entity that has the components of an {@code @Archetype}'s value. */
    Draft draft(Object archetype);

    /** Queues an add, which replaces the component if it is present. */
    void add(Entity entity, Object component);

    /** Queues an add that is dropped, with no lifecycle call, if the entity has the component when it lands. */
    void addIfAbsent(Entity entity, Object component);

    /** Queues a removal, which is dropped if the component is absent. */
    void remove(Entity entity, Class<?> component);

    /**
     * Queues a copy of an entity and all below it, as they are when it lands. References within that tree follow the
     * copy, and objects are shared. The copy has no parent. It is dropped if the entity is dead by then.
     *
     * @return the copy, which can be stored and used in other changes at once
     * @throws NoSuchEntityException unless the entity is alive or its spawn is queued
     */
    Entity copy(Entity entity);
}
