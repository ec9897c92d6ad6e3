package dev.colonnade.internal.facade;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Commands;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.LaneState;
import dev.colonnade.internal.state.TreeCopier;
import dev.colonnade.internal.storage.Catalog;
import dev.colonnade.internal.storage.ChangeQueue;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import org.jspecify.annotations.Nullable;

/** The commands of one system, or of the world. */
public final class QueuedCommands implements Commands, DraftTarget {
    private final Engine engine;
    private final Store store;
    private final Catalog catalog;
    private final Shape empty;

    /** Null for calls through the world. */
    private final @Nullable LaneState lane;

    private QueuedCommands(Engine engine, @Nullable LaneState lane) {
        this.engine = engine;
        this.lane = lane;
        store = engine.store();
        catalog = store.catalog();
        empty = Shape.empty(catalog.components().size());
    }

    /** Returns the interface, so that verifying the caller does not load this class. */
    public static QueuedCommands of(Engine engine, @Nullable LaneState lane) {
        return new QueuedCommands(engine, lane);
    }

    /** Lets go of what it remembers of earlier drafts. */
    public void trim() {
        empty.forgetFamily();
    }

    @Override
    public Draft draft() {
        // Drafts share their shapes, so they belong to one thread as much as the queue does.
        if (lane == null) {
            store.guard().requireUsable();
        } else {
            lane.system().requireRunning();
        }
        return new EntityDraft(this, empty);
    }

    @Override
    public Draft draft(Object archetype) {
        Class<?> type = Require.value(archetype, "The archetype").getClass();
        if (catalog.archetypes().find(type) < 0 && catalog.components().find(type) >= 0) {
            throw new ColonnadeException(
                    type.getSimpleName() + " is a component, and not an archetype. Pass it to draft().with(...).");
        }
        Draft draft = draft();
        for (Object part : catalog.partsOf(catalog.archetypes().indexOf(classOf(archetype)), archetype)) {
            draft.with(part);
        }
        return draft;
    }

    @Override
    public void add(Entity entity, Object component) {
        queue().addValue(ChangeQueue.ADD, Require.id(entity), componentOf(classOf(component)), component);
    }

    @Override
    public void addIfAbsent(Entity entity, Object component) {
        queue().addValue(ChangeQueue.ADD_IF_ABSENT, Require.id(entity), componentOf(classOf(component)), component);
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        queue().remove(Require.id(entity), componentOf(component));
    }

    @Override
    public void despawn(Entity entity) {
        queue().despawn(Require.id(entity));
    }

    @Override
    public Entity copy(Entity entity) {
        ChangeQueue queue = queue();
        long original = store.requireCurrent(entity);
        TreeCopier.install(engine.features());
        queue.copyAs(store.index().nextId(), original);
        return Entity.of(store.index().reserve());
    }

    @Override
    public int componentOf(Class<?> type) {
        int component = catalog.components().find(type);
        if (component >= 0) {
            return component;
        }
        if (catalog.archetypes().find(type) >= 0) {
            throw new ColonnadeException(
                    type.getSimpleName()
                            + " is an archetype, and not a component. Pass its value to draft(...), or its components one by one.");
        }
        if (catalog.resources().find(type) >= 0
                || engine.features().eventTypes().find(type) >= 0) {
            throw new ColonnadeException(
                    type.getSimpleName()
                            + " is a resource or an event, which no entity can have. Write a resource through its Mut, and emit an event.");
        }
        throw new ColonnadeException("This world has no component "
                + Require.value(type, "The component").getName()
                + ". Only a @Component record can be one. List it in @World(components = ...), or use it in a system.");
    }

    @Override
    public long spawn(Shape shape, Object[] values) {
        ChangeQueue queue = queue();
        boolean waits = lane != null || store.guard().defersSpawns();
        if (waits && shape.components.length == 0) {
            return queue.spawnEmpty();
        }
        EntityTable table = waits ? shape.waitingIn(queue) : shape.tableIn(store.tables());
        if (table.componentIndexes().length < shape.components.length) {
            return store.spawnNow(table, shape.components, values);
        }
        table.prepareSpawn();
        for (int i = 0; i < shape.components.length; i++) {
            table.columnsOf(shape.components[i]).setValue(table.size(), values[i]);
        }
        return waits ? queue.spawnAny(table) : store.spawnNow(table);
    }

    @Override
    public void afterSpawn() {
        if (lane == null) {
            engine.afterSpawn();
        }
    }

    static Class<?> classOf(Object value) {
        if (Require.value(value, "The component") instanceof Class<?> type) {
            throw new ColonnadeException(
                    "This call takes a value, and not a class. Pass new " + type.getSimpleName() + "(...).");
        }
        return value.getClass();
    }

    private ChangeQueue queue() {
        if (lane != null) {
            return lane.openQueue();
        }
        store.guard().requireChangeable();
        return store.outside();
    }
}
