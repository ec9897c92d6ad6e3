package dev.colonnade;

/**
 * Spawns entities of one archetype from a system.
 *
 * <pre>{@code
 * @System(everySeconds = 5)
 * static void launch(Spawner<Ship> ships) {
 *     ships.spawn(new Ship(new Position(0, 0), new Health(100)));
 * }
 * }</pre>
 *
 * @param <A> the archetype
 */
public interface Spawner<A> {
    /** Queues a spawn. The id can be stored and used in other changes at once, and is alive when the spawn lands. */
    Entity spawn(A value);
}
