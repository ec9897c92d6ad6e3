package dev.colonnade.internal;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.MutableLookup;
import dev.colonnade.Query;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Schema;
import dev.colonnade.Snapshot;
import dev.colonnade.Systems;
import dev.colonnade.Time;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The base of generated worlds: every call that is the same for all of them. */
public abstract class BaseWorld implements EcsWorld {
    final Engine engine;

    @Nullable
    WorldWiring wiring;

    private final Store store;
    private final Reach reach;
    private final @Nullable ViewQuery<?>[] queries;
    private final @Nullable MutableLookup<?>[] lookups;
    private @Nullable Links links;
    private @Nullable Checksum checksum;
    private @Nullable ReplayReport lastReplay;

    @SuppressWarnings("this-escape") // The engine only keeps the reference.
    protected BaseWorld(WorldBuilder builder) {
        engine = new Engine(this, builder);
        store = engine.store;
        reach = new Reach(store, null, new BitSet());
        queries = new ViewQuery<?>[store.views.length];
        lookups = new MutableLookup<?>[store.type.components.size()];
    }

    /** Hands the five methods below to a class of their own. A world from the first release overrides them instead. */
    protected final void wire(WorldWiring generated) {
        wiring = generated;
    }

    /** Runs a phase's systems in order, on this thread. */
    protected void runPhase(int phase) {
        if (wiring != null) {
            wiring.runPhase(phase);
        }
    }

    /** Asks a system's {@code @RunIf} condition. */
    protected boolean allows(int system) {
        return WorldWiring.wiringOf(system, wiring).allows(system);
    }

    /** Runs a system over rows of any matching table. */
    protected void runRows(int system, Table table, Lane lane, int from, int to) {
        WorldWiring.wiringOf(system, wiring).runRows(system, table, lane, from, to);
    }

    /** Runs a system and those fused with it over rows of a table that all of them match. */
    protected void runFused(int system, Table table, Lane lane, int from, int to) {
        WorldWiring.wiringOf(system, wiring).runFused(system, table, lane, from, to);
    }

    /** Runs a system once, or over a range of its events. */
    protected void runWithoutTable(int system, Lane lane, int from, int to) {
        WorldWiring.wiringOf(system, wiring).runWithoutTable(system, lane, from, to);
    }

    @Override
    public final void tick(float dt) {
        callPhase(WorldType.TICK, dt);
    }

    @Override
    public final Entity spawn() {
        store.gate.requireOpen();
        if (store.gate.defersSpawns()) {
            return Entity.of(store.outside.spawnEmpty());
        }
        Table table = store.tables.empty();
        if (table == null) {
            throw Tables.exhausted();
        }
        if (table.filling) {
            throw WorldSpawner.nested(table);
        }
        table.makeRoom(1);
        return Entity.of(store.spawnNow(table));
    }

    @Override
    public final void reserve(Class<?> archetype, int count) {
        store.gate.requireIdle("reserve");
        store.reserve(archetype, count);
    }

    @Override
    public final void despawn(Entity entity) {
        reach.queue().despawn(Require.id(entity));
    }

    @Override
    public final boolean isAlive(Entity entity) {
        return store.isAlive(entity);
    }

    @Override
    public final int size() {
        store.gate.requireOpen();
        return store.index.alive;
    }

    @Override
    public final void clear() {
        ChangeQueue queue = reach.queue();
        // Queued spawns go newest first, whichever system made them. Hooks, which queue in pending, run last.
        queue.despawnSpawnsOf(store.pending);
        for (Phase phase : engine.phases) {
            for (int i = phase.changers.length - 1; i >= 0; i--) {
                queue.despawnSpawnsOf(phase.changers[i].lanes[0].queue);
            }
        }
        for (Table table : store.tables.ordered) {
            // Last row first, so that no row has to fill a hole.
            for (int row = table.size - 1; row >= 0; row--) {
                queue.despawn(table.ids[row]);
            }
        }
    }

    @Override
    public final void update() {
        store.gate.requireIdle("update");
        engine.update();
    }

    @Override
    public final List<Entity> entities(Class<?>... components) {
        return entities(components, false);
    }

    @Override
    public final List<Entity> entitiesExactly(Class<?>... components) {
        return entities(components, true);
    }

    @Override
    @SuppressWarnings("unchecked") // The registry is keyed by each view's own class.
    public final <V> Query<V> query(Class<V> view) {
        return (Query<V>) queryAt(store.type.views.indexOf(view));
    }

    @Override
    @SuppressWarnings("unchecked") // The registry is keyed by each component's own class.
    public final <C> MutableLookup<C> lookup(Class<C> component) {
        return (MutableLookup<C>) lookupAt(store.type.components.indexOf(component));
    }

    @Override
    public final MutableHierarchy hierarchy() {
        if (links == null) {
            links = new Links(reach);
        }
        return whileOpen(links);
    }

    @Override
    public final void markChanged(Class<?> component) {
        store.gate.requireOpen();
        store.markChanged(store.type.components.indexOf(component));
    }

    @Override
    public final Time time() {
        store.gate.requireOpen();
        return engine.clock;
    }

    @Override
    public final Schema schema() {
        store.gate.requireOpen();
        return engine.schema();
    }

    @Override
    public final void save(Path path) {
        store.gate.requireIdle("save");
        SaveWriter.save(engine, Require.value(path, "The path"));
    }

    @Override
    public final void save(OutputStream out) {
        store.gate.requireIdle("save");
        SaveWriter.save(engine, Require.value(out, "The stream"));
    }

    @Override
    public final void load(Path path) {
        store.gate.requireIdle("load");
        StateTransfer.install(SaveReader.read(engine, Require.value(path, "The path")), engine);
    }

    @Override
    public final void load(InputStream in) {
        store.gate.requireIdle("load");
        StateTransfer.install(SaveReader.read(engine, Require.value(in, "The stream")), engine);
    }

    @Override
    public final Entity spawnJson(String json) {
        store.gate.requireOpen();
        return Prefabs.spawn(engine, Require.value(json, "The JSON"));
    }

    @Override
    public final Snapshot snapshot() {
        Snapshot snapshot = new WorldState(engine);
        snapshot(snapshot);
        return snapshot;
    }

    @Override
    public final void snapshot(Snapshot into) {
        store.gate.requireIdle("snapshot");
        StateTransfer.capture(engine, StateTransfer.stateOf(into, engine));
    }

    @Override
    public final void restore(Snapshot snapshot) {
        store.gate.requireIdle("restore");
        StateTransfer.install(StateTransfer.stateOf(snapshot, engine), engine);
    }

    @Override
    public final long checksum() {
        store.gate.requireIdle("checksum");
        if (checksum == null) {
            checksum = new Checksum(engine);
        }
        return checksum.compute();
    }

    @Override
    public final Recording record(Path log) {
        return record(log, 1);
    }

    @Override
    public final Recording record(Path log, int ticksPerChecksum) {
        store.gate.requireIdle("record");
        return Recorder.start(engine, Require.value(log, "The log"), ticksPerChecksum);
    }

    @Override
    public final Recording record(OutputStream log, int ticksPerChecksum) {
        store.gate.requireIdle("record");
        return Recorder.start(engine, Require.value(log, "The log"), ticksPerChecksum);
    }

    @Override
    public final ReplayReport replay(InputStream log, long untilTick) {
        store.gate.requireIdle("replay");
        lastReplay = null;
        lastReplay = Replayer.replay(engine, Require.value(log, "The log"), untilTick);
        return lastReplay;
    }

    final void replayFile(Path log, long untilTick) {
        lastReplay = Replayer.replay(engine, Require.value(log, "The log"), untilTick);
    }

    @Override
    public final Optional<ReplayReport> lastReplay() {
        return whileOpen(Optional.ofNullable(lastReplay));
    }

    @Override
    public final void close() {
        engine.close();
    }

    protected final void callPhase(int phase, float dt) {
        engine.call(engine.phases[phase], dt);
    }

    /** Runs consecutive row-local systems tile by tile if the world is too large for the cache, and says whether it did. */
    protected final boolean ranInTiles(int firstSystem, int count) {
        return store.index.alive >= engine.tilesFrom && Tiles.run(engine.systems[firstSystem], count);
    }

    /** Runs a system and those fused with it unless their own loops have proved faster, and says whether it did. */
    protected final boolean ranFused(int firstSystem) {
        Fusion fusion = store.index.alive >= Fusion.MIN_ROWS || engine.alwaysFuse
                ? engine.systems[firstSystem].planFusion()
                : null;
        if (fusion != null) {
            fusion.runAll();
        }
        return fusion != null;
    }

    protected final SystemRun systemAt(int index) {
        return engine.systems[index];
    }

    /** Returns the systems, with hooks typed by a class that this world is an instance of. */
    @SuppressWarnings("unchecked")
    protected final <W extends BaseWorld> Systems<W> systemsOf(W self) {
        store.gate.requireOpen();
        return (Systems<W>) self.engine.switchboard;
    }

    protected final Table tableAt(int archetype) {
        return store.tables.declared(archetype);
    }

    protected final <A> WorldSpawner<A> spawnerOf(ArchetypeTable<A> table) {
        return new WorldSpawner<>(store, table);
    }

    protected final ComponentIndex indexOf(ComponentType<?> type) {
        return type.newIndex(reach);
    }

    protected final <T> T whileOpen(T value) {
        store.gate.requireOpen();
        return value;
    }

    protected final <R> R readResource(RecordType<R> type) {
        return resource(type).get(0);
    }

    protected final <R> void writeResource(RecordType<R> type, R value) {
        RecordColumns<R> resource = resource(type);
        resource.set(0, value);
        if (store.journal != null) {
            store.journal.wroteResource(resource);
        }
    }

    protected final <E> void sendEvent(EventType<E> type, E event) {
        engine.send(type, event);
    }

    protected final ViewQuery<?> queryAt(int view) {
        ViewQuery<?> query = queries[view];
        if (query == null) {
            query = store.type.views.get(view).newQuery(reach);
            queries[view] = query;
        }
        return whileOpen(query);
    }

    protected final MutableLookup<?> lookupAt(int component) {
        MutableLookup<?> lookup = lookups[component];
        if (lookup == null) {
            lookup = store.type.components.get(component).newMutableLookup(reach);
            lookups[component] = lookup;
        }
        return whileOpen(lookup);
    }

    private <R> RecordColumns<R> resource(RecordType<R> type) {
        return whileOpen(store.resources[store.type.resources.indexOf(type)].as(type));
    }

    private List<Entity> entities(Class<?>[] components, boolean exactly) {
        store.gate.requireOpen();
        BitSet wanted = new BitSet();
        for (Class<?> component : Require.value(components, "The components")) {
            wanted.set(store.type.components.indexOf(component));
        }
        List<Table> tables = new ArrayList<>();
        for (Table table : store.tables.ordered) {
            int found = 0;
            for (int component : table.components) {
                found += wanted.get(component) ? 1 : 0;
            }
            if (found == wanted.cardinality() && (!exactly || found == table.components.length)) {
                tables.add(table);
            }
        }
        return Store.entitiesOf(tables);
    }
}
