package dev.colonnade;

/**
 * Changes of any kind, to any component that the world holds: as a system's parameter, or from {@link
 * EcsWorld#commands()}. A record that the world does not hold throws at the call, and nothing is queued.
 *
 * <pre>{@code
 * @System
 * static void enchant(Entity self, Rng rng, Commands commands) {
 *     commands.add(self, rng.nextBoolean() ? new Burning(3) : new Frozen());
 * }
 * }</pre>
 *
 * <p>Use it where the components are only known at run time, or for a draft or a copy. Otherwise prefer {@link Spawner},
 * {@link Changes} and {@link Despawner}, which the compiler checks. A system that takes {@code Commands} runs
 * on one thread.
 */
public interface Commands extends Despawner {
    /** Starts an entity that has no components yet. */
    Draft draft();

    /**
     * Starts an entity that has the components of an {@code @Archetype}'s value.
     *
     * <pre>{@code
     * Entity wreck = commands.draft(new Ship(new Position(0, 0), new Health(1)))
     *         .with(new Burning(10))
     *         .spawn();
     * }</pre>
     */
    Draft draft(Object archetype);

    /** Queues an add, which replaces the component if it is present. */
    void add(Entity entity, Object component);

    /**
     * Queues an add that is dropped, with no lifecycle call, if the entity has the component when it lands.
     *
     * <pre>{@code
     * commands.addIfAbsent(ship, new Burning(3));  // A fire that already burns keeps its time.
     * }</pre>
     */
    void addIfAbsent(Entity entity, Object component);

    /** Queues a removal, which is dropped if the component is absent. */
    void remove(Entity entity, Class<?> component);

    /**
     * Queues a copy of an entity and all its descendants, as they are when it lands. References within that tree follow the
     * copy, and objects are shared. The copy has no parent. It is dropped if the entity is dead by then.
     *
     * <pre>{@code
     * Entity twin = commands.copy(ship);
     * commands.add(twin, new Position(3, 4));
     * }</pre>
     *
     * @return the copy, which can be stored and used in other changes at once
     * @throws NoSuchEntityException unless the entity is alive or its spawn is queued
     */
    Entity copy(Entity entity);
}
