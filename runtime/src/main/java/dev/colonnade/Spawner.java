package dev.colonnade;

/**
 * Spawns entities of one archetype from a system.
 *
 * <pre>{@code
 * @System
 * static void launch(Position port, Spawner<Ship> ships) {
 *     ships.spawn(new Ship(port, new Health(100)));
 * }
 * }</pre>
 *
 * @param <A> the archetype
 */
public interface Spawner<A> {
    /** Queues a spawn. The id can be stored and used in other changes at once, and is alive when the spawn lands. */
    Entity spawn(A value);
}
