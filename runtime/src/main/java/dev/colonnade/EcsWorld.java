package dev.colonnade;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * What every generated world offers. A world shares no state with others. It is used from one thread at a time, and
 * refuses a second thread while it is busy.
 *
 * <pre>{@code
 * try (GameWorld world = GameWorld.builder().set(new Score(0)).build()) {
 *     Entity ship = world.spawn(new Ship(new Position(0, 0), new Health(100)));
 *     world.tick(1 / 60f);
 *     Position now = world.entity(ship).getPosition();
 * }
 * }</pre>
 *
 * <p>Adds, removals and despawns wait in a queue, and so do the spawns of systems. Such a change <i>lands</i> when it
 * takes effect: at the start and the end of a tick or another phase, before a system that has {@code flush = true}, or
 * at {@link #update()}.
 */
public interface EcsWorld extends AutoCloseable {
    /**
     * Lands pending changes, runs the systems and the hooks, lands their changes and advances the clock.
     *
     * <pre>{@code
     * world.send(new Hit(ship, 5));  // Input goes in before the tick.
     * world.tick(1 / 60f);
     * }</pre>
     *
     * @throws SystemException if a system or a hook throws
     */
    void tick(float dt);

    /** Spawns an entity with no components. The usual way is the generated {@code spawn}, which takes an archetype. */
    Entity spawn();

    /**
     * Makes room for {@code count} more entities of an {@code @Archetype}, in its table and among the ids. Queues and
     * indexes still grow as they are used. It changes no result. Refused inside a phase or a query's {@code forEach}.
     *
     * <pre>{@code
     * world.reserve(Ship.class, 10_000);
     * }</pre>
     */
    void reserve(Class<?> archetype, int count);

    /**
     * Hands back the memory that the world keeps for entities that are gone: spare rows, empty tables, and the buffers of
     * queues, events and indexes. It gives up what {@link #reserve} set aside, and changes no result. Call it after a crowd
     * has died, and not every tick, since the world must grow again. It is refused inside a phase or a {@code forEach}.
     *
     * <pre>{@code
     * world.clear();
     * world.update();
     * world.trimToSize();
     * }</pre>
     */
    default void trimToSize() {}

    /**
     * Queues a despawn, which is dropped if the entity is dead when it lands.
     *
     * <pre>{@code
     * world.despawn(ship);
     * world.update();  // Or the next tick. Until then the ship is alive.
     * }</pre>
     */
    void despawn(Entity entity);

    /** Returns whether the entity's spawn has landed and its despawn has not. */
    boolean isAlive(Entity entity);

    /** Returns the number of live entities. */
    int size();

    /** Queues a despawn of every entity, those whose spawn is still queued included. */
    void clear();

    /**
     * Lands pending changes now. Refused inside a phase or a query's {@code forEach}.
     *
     * <pre>{@code
     * world.entity(ship).add(new Burning(3));
     * world.update();
     * boolean burning = world.entity(ship).hasBurning();  // true
     * }</pre>
     */
    void update();

    /**
     * Returns a handle on an entity that is alive, or whose spawn is queued.
     *
     * <pre>{@code
     * Health health = world.entity(ship).getHealth();
     * world.entity(ship).set(new Health(health.points() + 10));
     * }</pre>
     *
     * @throws NoSuchEntityException for any other id
     */
    EntityHandle entity(Entity entity);

    /**
     * Returns the entities that have all of these components now, in table order and then row order.
     *
     * <pre>{@code
     * world.entities(Burning.class).forEach(world::despawn);
     * }</pre>
     */
    List<Entity> entities(Class<?>... components);

    /** Returns the entities that have these components and no others. */
    List<Entity> entitiesExactly(Class<?>... components);

    /**
     * Returns the query for a {@code @View} that a system uses or that the world lists.
     *
     * <pre>{@code
     * for (Drawable row : world.query(Drawable.class)) {
     *     draw(row.sprite(), row.position());
     * }
     * }</pre>
     */
    <V> Query<V> query(Class<V> view);

    /**
     * Returns reads and writes of one component by entity, for code that is given the component's class. Other code
     * usually calls the generated world's {@code entity(ship).getHealth()}.
     *
     * <pre>{@code
     * Optional<Health> health = world.lookup(Health.class).find(ship);
     * }</pre>
     */
    <C> MutableLookup<C> lookup(Class<C> component);

    /**
     * Returns changes of any kind, which land as those of the other calls here do. This default is for stand-ins in tests.
     *
     * <pre>{@code
     * Entity twin = world.commands().copy(ship);
     * }</pre>
     */
    default Commands commands() {
        throw new UnsupportedOperationException("commands");
    }

    /**
     * Returns which entity is whose child, to read and to change.
     *
     * <pre>{@code
     * world.hierarchy().attach(turret, ship);
     * }</pre>
     */
    MutableHierarchy hierarchy();

    /**
     * Says that a component's columns were written from outside a system, which the world cannot see. Every entity that
     * has it counts as changed, and its indexes are brought up to date.
     *
     * <pre>{@code
     * world.shipTable().health().points()[0] = 1;
     * world.markChanged(Health.class);
     * }</pre>
     */
    void markChanged(Class<?> component);

    /** Returns the clock. Between phases its {@code dt} is 0. */
    Time time();

    /**
     * Returns the systems, to switch, describe and time them.
     *
     * <pre>{@code
     * world.systems().disable("Motion.move");
     * }</pre>
     */
    Systems<? extends EcsWorld> systems();

    /**
     * Returns the types, tables and values by name.
     *
     * <pre>{@code
     * Object points = world.schema().value(ship, "Health.points");
     * }</pre>
     */
    Schema schema();

    /**
     * Writes the world as JSON. The file is replaced atomically and synced, so a failure leaves the previous one whole.
     * Like every call from here to {@link #replay}, it is refused inside a phase or a query's {@code forEach}.
     *
     * <pre>{@code
     * world.save(Path.of("slot1.json"));
     * }</pre>
     *
     * @throws ColonnadeException if a field has no codec, or the file cannot be written
     */
    void save(Path path);

    /**
     * Takes a snapshot, and returns while another thread writes it as {@link #save(Path)} would. Codecs run on that
     * thread, and objects in fields are shared with it, so do not change them in place meanwhile. A world's saves end in
     * the order of their calls, and {@code save(path)}, {@code load(path)} and {@link #close()} wait for them.
     *
     * <pre>{@code
     * world.saveInBackground(path).whenComplete((done, failure) -> {
     *     // This runs on the saving thread.
     *     if (failure != null) show("The game was not saved: " + failure.getMessage());
     * });
     * }</pre>
     *
     * <p>This default is for stand-ins in tests, and saves at once.
     *
     * @return a future that completes on the other thread, with what {@code save} would have thrown if it fails
     */
    default CompletableFuture<Void> saveInBackground(Path path) {
        return CompletableFuture.runAsync(() -> save(path), Runnable::run);
    }

    /** Writes the world as JSON in UTF-8, and flushes the stream without closing it. */
    void save(OutputStream out);

    /**
     * Replaces the world's state with a save's. Hooks, scratches and the builder's settings stay.
     *
     * <pre>{@code
     * world.load(Path.of("slot1.json"));
     * }</pre>
     *
     * @throws ColonnadeException with the file, line and JSON path of a fault; the world is then as it was
     */
    void load(Path path);

    /** As {@link #load(Path)}. It reads the stream to its end, and does not close it. */
    void load(InputStream in);

    /**
     * Spawns an entity from the text of {@link EntityHandle#toJson()}. Its references to itself follow it.
     *
     * <pre>{@code
     * String prefab = world.entity(ship).toJson();
     * Entity another = world.spawnJson(prefab);
     * }</pre>
     */
    Entity spawnJson(String json);

    /**
     * Returns live entities and all their descendants as text, for {@link #spawnScene}. This default is for stand-ins in tests.
     *
     * <pre>{@code
     * Files.writeString(path, world.sceneJson(List.of(ship)));
     * }</pre>
     */
    default String sceneJson(List<Entity> entities) {
        throw new UnsupportedOperationException("sceneJson");
    }

    /**
     * Spawns all the entities of a scene, or none. Links and references within the scene follow it, and other references
     * become {@link Entity#NONE}. This default is for stand-ins in tests.
     *
     * <pre>{@code
     * Entity first = world.spawnScene(Files.readString(path)).get(0);
     * }</pre>
     *
     * @return the counterparts of the entities that were listed, in their order
     */
    default List<Entity> spawnScene(String json) {
        throw new UnsupportedOperationException("spawnScene");
    }

    /**
     * Returns a copy of the world's state.
     *
     * <pre>{@code
     * Snapshot checkpoint = world.snapshot();
     * world.tick(1 / 60f);
     * world.restore(checkpoint);  // The tick is undone.
     * }</pre>
     */
    Snapshot snapshot();

    /** Refills a snapshot, which allocates nothing unless the world has outgrown it. */
    void snapshot(Snapshot into);

    /**
     * Returns to a snapshot of this world, or of another of its class. The snapshot stays as it is.
     *
     * <pre>{@code
     * world.restore(checkpoint);
     * }</pre>
     */
    void restore(Snapshot snapshot);

    /**
     * Returns a hash of the state that decides results. It is the same on every JVM and thread count.
     *
     * <pre>{@code
     * if (world.checksum() != theirChecksum) show("The two games are out of step.");
     * }</pre>
     */
    long checksum();

    /**
     * Starts logging all input, with a checksum after every tick. Replay starts from a save of this moment.
     *
     * <pre>{@code
     * world.save(start);
     * try (Recording recording = world.record(log)) {
     *     world.tick(1 / 60f);
     * }
     * GameWorld replayed = GameWorld.builder().replay(start, log);
     * }</pre>
     */
    Recording record(Path log);

    /**
     * Starts logging all input, with a checksum every so many ticks.
     *
     * @throws ColonnadeException if an instance system of a phase writes a component, or the world is recording already
     */
    Recording record(Path log, int ticksPerChecksum);

    /** As {@link #record(Path, int)}. The stream is flushed after each phase call, and never closed. */
    Recording record(OutputStream log, int ticksPerChecksum);

    /**
     * Replays a log that was recorded from this world's present state, until it ends or the clock reaches a tick. No
     * instance system or hook runs. After an exception, the world is where the replay got to.
     *
     * @param untilTick {@code Long.MAX_VALUE} for the whole log
     * @throws ReplayException at the first difference from the recording
     */
    ReplayReport replay(InputStream log, long untilTick);

    /** Returns how the replay that made this world, or its latest one, ended: this is where a cut log is reported. */
    Optional<ReplayReport> lastReplay();

    /** Waits for background saves, ends the world's threads and lets go of its entities. Any later call but this one is refused. */
    @Override
    void close();
}
