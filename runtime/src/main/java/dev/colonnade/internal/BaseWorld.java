package dev.colonnade.internal;

import dev.colonnade.Commands;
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
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.codec.SaveSettings;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.facade.HierarchyHandle;
import dev.colonnade.internal.facade.QueuedCommands;
import dev.colonnade.internal.facade.SystemControl;
import dev.colonnade.internal.lifecycle.Restores;
import dev.colonnade.internal.replay.Recorder;
import dev.colonnade.internal.replay.Replayer;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.schedule.GeneratedCode;
import dev.colonnade.internal.schedule.LaneState;
import dev.colonnade.internal.schedule.LoopPlanner;
import dev.colonnade.internal.schedule.ParallelDispatcher;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.schedule.Trimming;
import dev.colonnade.internal.state.BackgroundSaves;
import dev.colonnade.internal.state.Prefabs;
import dev.colonnade.internal.state.Replacement;
import dev.colonnade.internal.state.SaveReader;
import dev.colonnade.internal.state.SaveWriter;
import dev.colonnade.internal.state.SceneSpawner;
import dev.colonnade.internal.state.SceneWriter;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.storage.BulkSpawns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The base of generated worlds: every call that is the same for all of them. */
public abstract class BaseWorld implements EcsWorld {
    final Engine engine;
    final Store store;
    final SaveSettings saves;

    /** Kept for {@link Tooling}, which makes more worlds like this one. */
    final WorldBuilder builder;

    @Nullable
    WorldWiring wiring;

    private final WorldType type = new WorldType();
    private final Guard guard;
    private final Reach reach;
    private final @Nullable MutableLookup<?>[] lookups;

    // Made on first use, since each class loaded adds to start-up time.
    private @Nullable ViewQuery<?> @Nullable [] queries;
    private @Nullable LoopPlanner planner;
    private @Nullable WorldParts parts;
    private @Nullable BackgroundSaves backgroundSaves;

    /** Indirect, so that {@link #close} links on a platform with no files, such as TeaVM. */
    private @Nullable Runnable waitForSaves;

    private @Nullable Systems<?> systemControl;
    private @Nullable HierarchyHandle hierarchy;
    private @Nullable QueuedCommands commands;

    private @Nullable ReplayReport lastReplay;

    @SuppressWarnings("this-escape") // The engine calls nothing back until a phase runs.
    protected BaseWorld(WorldBuilder builder) {
        this.builder = builder;
        builder.describe(type);
        saves = builder.saves.copy();
        store = new Store(type);
        guard = store.guard();
        Features features = new Features(store, saves, type.systems, type.events, type.indexedFields);
        engine = new Engine(
                new Callbacks(), features, type.phases, builder.checked, builder.inlines(), builder.eventBacklog);
        engine.setSeed(builder.seed);
        // A check compares whole arrays, which only works while nothing else writes them.
        if (builder.threads > 1 && !builder.checked) {
            engine.setDispatcher(ParallelDispatcher.of(engine, builder.threads));
        }
        reach = new Reach(features, null);
        lookups = new MutableLookup<?>[type.components().size()];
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
        callPhase(Phase.TICK, dt);
    }

    @Override
    public final Entity spawn() {
        guard.requireChangeable();
        long id = guard.defersSpawns() ? store.outside().spawnEmpty() : store.spawnEmptyNow();
        engine.afterSpawn();
        return Entity.of(id);
    }

    @Override
    public final void reserve(Class<?> archetype, int count) {
        engine.enter("reserve");
        try {
            BulkSpawns.reserve(store, archetype, count);
        } finally {
            guard.release();
        }
    }

    @Override
    public final void trimToSize() {
        engine.enter("trimToSize");
        try {
            Trimming.trim(engine);
            if (planner != null) {
                planner.trim();
            }
            if (commands != null) {
                commands.trim();
            }
            for (int view = 0; queries != null && view < queries.length; view++) {
                ViewQuery<?> query = queries[view];
                if (query != null) {
                    query.trim();
                }
                // Its cursor holds the arrays that it last read.
                queries[view] = null;
            }
        } finally {
            guard.release();
        }
    }

    @Override
    public final void despawn(Entity entity) {
        guard.requireChangeable();
        store.outside().despawn(Require.id(entity));
    }

    @Override
    public final boolean isAlive(Entity entity) {
        return whileOpen(store).isAlive(entity);
    }

    @Override
    public final int size() {
        guard.requireUsable();
        return store.index().alive();
    }

    @Override
    public final void clear() {
        guard.requireChangeable();
        engine.despawnAll(store.outside());
    }

    @Override
    public final void update() {
        engine.enter("update");
        try {
            engine.updates().update();
        } finally {
            guard.release();
        }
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
        return (Query<V>) queryAt(type.views().indexOf(view));
    }

    @Override
    @SuppressWarnings("unchecked") // The registry is keyed by each component's own class.
    public final <C> MutableLookup<C> lookup(Class<C> component) {
        return (MutableLookup<C>) lookupAt(type.components().indexOf(component));
    }

    @Override
    public final Commands commands() {
        if (commands == null) {
            commands = QueuedCommands.of(engine, null);
        }
        return whileOpen(commands);
    }

    @Override
    public final MutableHierarchy hierarchy() {
        if (hierarchy == null) {
            hierarchy = new HierarchyHandle(engine.features(), null);
        }
        return whileOpen(hierarchy);
    }

    @Override
    public final void markChanged(Class<?> component) {
        guard.requireChangeable();
        engine.features().changes().markAll(type.components().indexOf(component));
    }

    @Override
    public final Time time() {
        guard.requireUsable();
        return engine.clock();
    }

    @Override
    public final Schema schema() {
        guard.requireUsable();
        return engine.features().schema();
    }

    @Override
    public final void save(Path path) {
        engine.enter("save");
        try {
            awaitSaves();
            SaveWriter.save(parts(), Require.value(path, "The path"));
        } finally {
            guard.release();
        }
    }

    @Override
    public final CompletableFuture<Void> saveInBackground(Path path) {
        engine.enter("saveInBackground");
        try {
            if (backgroundSaves == null) {
                BackgroundSaves first = new BackgroundSaves(parts());
                waitForSaves = first::await;
                backgroundSaves = first;
            }
            return backgroundSaves.start(Require.value(path, "The path"));
        } finally {
            guard.release();
        }
    }

    @Override
    public final void save(OutputStream out) {
        engine.enter("save");
        try {
            SaveWriter.save(parts(), Require.value(out, "The stream"));
        } finally {
            guard.release();
        }
    }

    @Override
    public final void load(Path path) {
        engine.enter("load");
        try {
            awaitSaves();
            Replacement.install(parts(), SaveReader.read(parts(), Require.value(path, "The path")), false);
        } finally {
            guard.release();
        }
    }

    @Override
    public final void load(InputStream in) {
        engine.enter("load");
        try {
            Replacement.install(parts(), SaveReader.read(parts(), Require.value(in, "The stream")), false);
        } finally {
            guard.release();
        }
    }

    @Override
    public final Entity spawnJson(String json) {
        guard.requireChangeable();
        return Prefabs.spawn(engine, saves, Require.value(json, "The JSON"));
    }

    @Override
    public final String sceneJson(List<Entity> entities) {
        guard.requireUsable();
        return SceneWriter.write(engine.features(), Require.value(entities, "The list"));
    }

    @Override
    public final List<Entity> spawnScene(String json) {
        guard.requireChangeable();
        guard.claim();
        try {
            return SceneSpawner.spawn(engine, Require.value(json, "The JSON"));
        } finally {
            guard.release();
        }
    }

    @Override
    public final Snapshot snapshot() {
        guard.requireUsable();
        Snapshot snapshot = parts().newSnapshot();
        snapshot(snapshot);
        return snapshot;
    }

    @Override
    public final void snapshot(Snapshot into) {
        engine.enter("snapshot");
        try {
            parts().capture(parts().stateOf(into));
        } finally {
            guard.release();
        }
    }

    @Override
    public final void restore(Snapshot snapshot) {
        engine.enter("restore");
        try {
            Replacement.install(parts(), parts().stateOf(snapshot), true);
        } finally {
            guard.release();
        }
    }

    @Override
    public final long checksum() {
        engine.enter("checksum");
        try {
            return parts().checksum();
        } finally {
            guard.release();
        }
    }

    @Override
    public final Recording record(Path log) {
        return record(log, 1);
    }

    @Override
    public final Recording record(Path log, int ticksPerChecksum) {
        engine.enter("record");
        try {
            return Recorder.start(parts(), Require.value(log, "The log"), ticksPerChecksum);
        } finally {
            guard.release();
        }
    }

    @Override
    public final Recording record(OutputStream log, int ticksPerChecksum) {
        engine.enter("record");
        try {
            return Recorder.start(parts(), Require.value(log, "The log"), ticksPerChecksum);
        } finally {
            guard.release();
        }
    }

    @Override
    public final ReplayReport replay(InputStream log, long untilTick) {
        engine.enter("replay");
        try {
            lastReplay = null;
            lastReplay = Replayer.replay(parts(), Require.value(log, "The log"), untilTick);
            return lastReplay;
        } finally {
            guard.release();
        }
    }

    /** Loads a save and replays a log in a new world, whose listeners hear only of the end, and of nothing if it fails. */
    final void replayFiles(Path save, Path log, long untilTick) {
        Restores restores = engine.restores();
        if (restores != null) {
            restores.begin();
        }
        load(save);
        lastReplay = Replayer.replay(parts(), Require.value(log, "The log"), untilTick);
        if (restores != null) {
            restores.end(false);
        }
    }

    @Override
    public final Optional<ReplayReport> lastReplay() {
        return whileOpen(Optional.ofNullable(lastReplay));
    }

    @Override
    public final void close() {
        try {
            engine.close();
        } finally {
            if (guard.isClosed()) {
                awaitSaves();
            }
        }
    }

    protected final void callPhase(int phase, float dt) {
        engine.call(engine.phases()[phase], dt);
    }

    /** Runs consecutive row-local systems tile by tile if the world is too large for the cache, and says whether it did. */
    protected final boolean ranInTiles(int firstSystem, int count) {
        return mayGroupLoops() && planner().ranInTiles(firstSystem, count);
    }

    /** Runs a system and those fused with it unless their own loops have proved faster, and says whether it did. */
    protected final boolean ranFused(int firstSystem) {
        return mayGroupLoops() && planner().ranFused(firstSystem);
    }

    protected final SystemRun systemAt(int index) {
        return (SystemRun) engine.systems()[index];
    }

    /** Returns the systems, with hooks typed by a class that this world is an instance of. */
    @SuppressWarnings("unchecked")
    protected final <W extends BaseWorld> Systems<W> systemsOf(W self) {
        guard.requireUsable();
        if (systemControl == null) {
            systemControl = SystemControl.of(engine, self);
        }
        return (Systems<W>) systemControl;
    }

    protected final Table tableAt(int archetype) {
        return (Table) store.tables().declared(archetype);
    }

    @SuppressWarnings("unchecked") // The table was made from its archetype's type.
    protected final <A> WorldSpawner<A> spawnerOf(ArchetypeTable<A> table) {
        return new WorldSpawner<>(engine, (ArchetypeType<A>) type.archetypeTypes.get(table.table.archetype()), table);
    }

    protected final ComponentIndex indexOf(ComponentType<?> component) {
        return component.newIndex(reach);
    }

    protected final <T> T whileOpen(T value) {
        guard.requireUsable();
        return value;
    }

    protected final <R> R readResource(RecordType<R> resource) {
        return whileOpen(store.resource(resource)).as(resource).get(0);
    }

    protected final <R> void writeResource(RecordType<R> resource, R value) {
        Columns<?> columns = whileOpen(store.resource(resource));
        columns.as(resource).set(0, value);
        store.noteInput();
        store.journal().wroteResource(columns);
    }

    protected final <E> void sendEvent(EventType<E> eventType, E event) {
        engine.send(eventType, event);
    }

    protected final ViewQuery<?> queryAt(int view) {
        if (queries == null) {
            queries = new ViewQuery<?>[type.views().size()];
        }
        ViewQuery<?> query = queries[view];
        if (query == null) {
            query = type.viewTypes.get(view).newQuery(reach);
            queries[view] = query;
        }
        return whileOpen(query);
    }

    protected final MutableLookup<?> lookupAt(int component) {
        MutableLookup<?> lookup = lookups[component];
        if (lookup == null) {
            lookup = ((ComponentType<?>) type.components().get(component)).newMutableLookup(reach);
            lookups[component] = lookup;
        }
        return whileOpen(lookup);
    }

    private boolean mayGroupLoops() {
        return planner != null || store.index().alive() >= LoopPlanner.MIN_ENTITIES;
    }

    final LoopPlanner planner() {
        if (planner == null) {
            planner = new LoopPlanner(engine);
        }
        return planner;
    }

    private void awaitSaves() {
        if (waitForSaves != null) {
            waitForSaves.run();
        }
    }

    final WorldParts parts() {
        if (parts == null) {
            parts = new WorldParts(engine, saves, getClass());
        }
        return parts;
    }

    private List<Entity> entities(Class<?>[] components, boolean exactly) {
        guard.requireUsable();
        BitSet wanted = new BitSet();
        for (Class<?> component : Require.value(components, "The components")) {
            wanted.set(type.components().indexOf(component));
        }
        return store.tables().entitiesWith(wanted, exactly);
    }

    /** Hands the schedule's calls to the methods that generated code overrides, which must not be public. */
    private final class Callbacks implements GeneratedCode {
        @Override
        public void runPhase(int phase) {
            BaseWorld.this.runPhase(phase);
        }

        @Override
        public boolean allows(int system) {
            return BaseWorld.this.allows(system);
        }

        @Override
        public void runRows(int system, EntityTable table, LaneState lane, int from, int to) {
            BaseWorld.this.runRows(system, (Table) table, (Lane) lane, from, to);
        }

        @Override
        public void runFused(int system, EntityTable table, LaneState lane, int from, int to) {
            BaseWorld.this.runFused(system, (Table) table, (Lane) lane, from, to);
        }

        @Override
        public void runWithoutTable(int system, LaneState lane, int from, int to) {
            BaseWorld.this.runWithoutTable(system, (Lane) lane, from, to);
        }

        @Override
        public ScheduledSystem newSystem(Engine owner, SystemSpec spec, Phase phase) {
            return new SystemRun(owner, spec, phase);
        }
    }
}
