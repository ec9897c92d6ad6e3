package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.column.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The data of one world: ids, tables, resources and scratches. Features follow it as listeners. */
public final class Store {
    private final Catalog catalog;
    private final Guard guard = new Guard();
    private final EntityIndex index = new EntityIndex();
    private final Listeners listeners;
    private final Tables tables;

    /** One row each. */
    private final Columns<?>[] resources;

    private final Object[] scratches;
    private final TableSet[] views;
    private final ChangeQueue pending;
    private final ChangeQueue reactions;
    private ChangeQueue outside;
    private Journal journal = new Journal();

    /** Stands in for the journal while the guard is sealed. */
    private final Journal unheard = journal;

    /** Null until the world first has a copy to land. */
    private @Nullable Copier copier;

    /** Null unless an instance system is a listener. */
    private @Nullable WriteWatcher writeWatcher;

    private int version;

    /** Null unless an instance system or a hook is running. Then the components that it takes as columns to write. */
    private int @Nullable [] inputButFor;

    private boolean rowListenersFixed;
    private boolean tookInput;

    public Store(Catalog catalog) {
        this.catalog = catalog;
        listeners = new Listeners(catalog.components().size());
        tables = new Tables(catalog, listeners);
        resources = newResources(catalog);
        scratches = new Object[catalog.scratches().size()];
        views = new TableSet[catalog.views().size()];
        for (int i = 0; i < views.length; i++) {
            views[i] = tables.matching(catalog.views().get(i));
        }
        pending = new ChangeQueue(catalog, tables, index);
        outside = pending;
        reactions = new ChangeQueue(catalog, tables, index);
    }

    /** Returns one row of columns for each resource. */
    public static Columns<?>[] newResources(Catalog catalog) {
        Columns<?>[] resources = new Columns<?>[catalog.resources().size()];
        for (int i = 0; i < resources.length; i++) {
            resources[i] = new Columns<>(catalog.resources().get(i), 1);
        }
        return resources;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Guard guard() {
        return guard;
    }

    public EntityIndex index() {
        return index;
    }

    public Tables tables() {
        return tables;
    }

    /** Returns each resource's columns, which have one row. */
    public Columns<?>[] resources() {
        return resources;
    }

    public Columns<?> resource(RecordType<?> type) {
        return resources[catalog.resources().indexOf(type.javaClass())];
    }

    public <S> S scratch(Class<S> javaClass) {
        return javaClass.cast(scratches[catalog.scratches().indexOf(javaClass)]);
    }

    /** Sets each resource and scratch from values that are keyed by class, and returns the names of those that it must have and lacks. */
    public List<String> setAll(Map<Class<?>, Object> values, boolean needsResources) {
        List<String> unset = new ArrayList<>();
        for (Columns<?> resource : resources) {
            if (!resource.setFrom(values, 0) && needsResources) {
                unset.add(resource.type().name());
            }
        }
        for (int i = 0; i < scratches.length; i++) {
            Object scratch = values.get(catalog.scratches().get(i));
            if (scratch == null) {
                unset.add(catalog.scratches().nameOf(i));
            } else {
                scratches[i] = scratch;
            }
        }
        return unset;
    }

    public TableSet view(Class<?> javaClass) {
        return views[catalog.views().indexOf(javaClass)];
    }

    public int componentOf(RecordType<?> type) {
        return catalog.components().indexOf(type.javaClass());
    }

    public ChangeQueue newQueue() {
        return new ChangeQueue(catalog, tables, index);
    }

    /** Returns the changes made through the world outside a phase, or by hooks. */
    public ChangeQueue pending() {
        return pending;
    }

    /** Returns what listeners queue as changes land, and what the systems that they call queue. */
    public ChangeQueue reactions() {
        return reactions;
    }

    /** Returns where changes made through the world go now: an instance system's queue while it runs, else {@link #pending}. */
    public ChangeQueue outside() {
        return outside;
    }

    public void setOutside(ChangeQueue queue) {
        outside = queue;
    }

    public Journal journal() {
        return guard.isSealed() ? unheard : journal;
    }

    public @Nullable Copier copier() {
        return copier;
    }

    public void setCopier(Copier copier) {
        this.copier = copier;
    }

    /** Sets the watcher, while the world is being made. */
    public void setWriteWatcher(WriteWatcher watcher) {
        writeWatcher = watcher;
        guard.setLogsWrites(logsWrites());
    }

    /** Returns whether {@link #logWrite} does anything. */
    public boolean logsWrites() {
        return writeWatcher != null || journal.isRecording();
    }

    /** Notes a write through the world as input. */
    public void logWrite(long slot, int component) {
        noteInput();
        if (writeWatcher != null) {
            writeWatcher.logged(slot, component);
        }
        journal().wrote(slot, component);
    }

    /** Precedes each write of a component through the world. */
    public void beforeWrite(long slot, int component) {
        if (writeWatcher != null) {
            writeWatcher.before(slot, component);
        }
    }

    public void setJournal(Journal journal) {
        boolean differs = journal.isRecording() != this.journal.isRecording();
        this.journal = journal;
        guard.setLogsWrites(logsWrites());
        if (differs) {
            for (EntityTable table : tables.ordered()) {
                SetWatcher.follow(this, table);
            }
        }
    }

    /** Says that writes during a phase come from outside the simulation, but for a system's own columns. Null ends that. */
    public void takeInput(int @Nullable [] ownColumns) {
        inputButFor = ownColumns;
    }

    /** Notes a write, a link, an event or a switch that came through the world. */
    public void noteInput() {
        tookInput = true;
    }

    /** Returns whether any input was noted since it was last asked. */
    public boolean pollInput() {
        boolean took = tookInput;
        tookInput = false;
        return took;
    }

    /** Returns whether systems are running, and the present one is neither an instance system nor a hook. */
    public boolean isSimulating() {
        return inputButFor == null && (guard.isInPhase() || guard.isReacting());
    }

    /** Returns whether a write to a component now is one through the world, rather than a system's to its own rows. */
    boolean takesInput(int component) {
        int[] own = inputButFor;
        if (own == null) {
            return !isSimulating();
        }
        for (int column : own) {
            if (column == component) {
                return false;
            }
        }
        return true;
    }

    /** Returns a number that changes whenever any table's rows come or go, so that loops seldom look at their own tables. */
    public int version() {
        return version;
    }

    /** Changes the {@link #version}. */
    public void rowsChanged() {
        version++;
    }

    /** Adds a listener, while the world is being made. */
    public void listenToRows(RowListener listener) {
        if (rowListenersFixed) {
            throw new IllegalStateException("A row listener was added to a world that is already made");
        }
        listeners.add(listener);
        for (EntityTable table : tables.ordered()) {
            table.watched |= listener.watches(table);
        }
    }

    /** Refuses further row listeners, since lookups remember whether their component is watched. */
    public void fixRowListeners() {
        rowListenersFixed = true;
    }

    /** Adds a listener, at any time but during a landing. */
    public void listenToIds(IdListener listener) {
        listeners.add(listener);
    }

    Listeners listeners() {
        return listeners;
    }

    public boolean isAlive(Entity entity) {
        guard.requireOpen();
        return index.locate(Require.id(entity)) != 0;
    }

    /** Returns the slot of a live entity. */
    public long locate(long id) {
        long slot = index.locate(id);
        if (slot == 0) {
            throw notAlive(id);
        }
        return slot;
    }

    /** Returns the id of an entity that is alive or whose spawn is queued. */
    public long requireCurrent(Entity entity) {
        long id = Require.id(entity);
        if (!index.isCurrent(id)) {
            throw notAlive(id);
        }
        return id;
    }

    public EntityTable tableAt(long slot) {
        return tables.byNumber(EntityIndex.table(slot));
    }

    /** Returns whether a live entity has a component. */
    public boolean has(long slot, int component) {
        return tableAt(slot).has(component, EntityIndex.row(slot));
    }

    /** Returns the indexes of a live entity's components, ascending, in an array that must not be changed. */
    public int[] componentsAt(long slot) {
        return tableAt(slot).componentsAt(EntityIndex.row(slot));
    }

    public Columns<?> columnsAt(long slot, int component) {
        if (!has(slot, component)) {
            throw missing(slot, component);
        }
        return tableAt(slot).columnsOf(component);
    }

    private ColonnadeException notAlive(long id) {
        guard.requireOpen();
        return Refusals.notAlive(id, index.isCurrent(id));
    }

    public ColonnadeException missing(long slot, int component) {
        return Refusals.missing(
                tableAt(slot), EntityIndex.row(slot), catalog.components().nameOf(component));
    }

    /** Makes the row after a table's last, whose values are written, a live entity with an id that was reserved. */
    void admit(EntityTable table, long id) {
        index.place(id, table.number, table.size);
        append(table, table.size, id);
    }

    /** As {@link #admit}, for a spawn through the world that is not queued. Returns the new id. */
    public long spawnNow(EntityTable table) {
        if (table.watched) {
            listeners.makeRoom(table, 1, true);
        }
        int row = table.size;
        long id = index.create(table.number, row);
        append(table, row, id);
        journal.spawned(table);
        return id;
    }

    /** Spawns at once from one-row columns that are keyed by component, and returns the id. */
    public long spawnNow(Map<Integer, Columns<?>> values) {
        EntityTable table = tables.requireForOne(Tables.setOf(values));
        table.writeNextRow(values);
        return spawnWritten(table);
    }

    /** Spawns at once from a row of a table where spawns wait, and returns the id. */
    public long spawnNow(EntityTable waiting, int row) {
        if (!waiting.knowsDestination()) {
            waiting.destination = tables.requireForOne(waiting.componentSet());
        }
        EntityTable table = tables.requireDestinationOf(waiting);
        table.prepareSpawn();
        waiting.copyTo(row, table, table.size, 1);
        return spawnWritten(table);
    }

    /** Spawns at once from records, of which some are sparse, into their table. Returns the id. */
    public long spawnNow(EntityTable table, int[] components, Object[] values) {
        table.prepareSpawn();
        try {
            for (int i = 0; i < components.length; i++) {
                table.writeNext(components[i], values[i]);
            }
        } catch (Throwable thrown) {
            table.release(table.size, table.size + 1);
            throw thrown;
        }
        return spawnWritten(table);
    }

    /** A refused spawn must not leave its sparse components to the next. */
    private long spawnWritten(EntityTable table) {
        int row = table.size;
        try {
            return spawnNow(table);
        } finally {
            if (table.size == row) {
                table.release(row, row + 1);
            }
        }
    }

    /** Spawns at once what waits in a queue that is not the world's, and whose ids are not reserved. */
    public void spawnNow(ChangeQueue queue, int change) {
        if (queue.kind(change) == ChangeQueue.SPAWN_EMPTY) {
            spawnEmptyNow();
        } else {
            spawnNow(queue.waiting(change), queue.row(change));
        }
    }

    /** Spawns an entity with no components at once, and returns its id. */
    public long spawnEmptyNow() {
        EntityTable table = tables.requireEmptyForOne();
        table.prepareSpawn();
        return spawnNow(table);
    }

    private void append(EntityTable table, int row, long id) {
        table.ids[row] = id;
        table.size = row + 1;
        table.version++;
        version++;
        if (table.watched) {
            listeners.arrived(table, row, RowListener.ALL_COMPONENTS);
        }
    }

    /** Drops a queue's changes, and gives up the ids of its spawns. */
    public void discard(ChangeQueue queue) {
        if (queue.size > 0) {
            try {
                queue.discard(listeners);
            } catch (Throwable thrown) {
                guard.damage(thrown);
                throw thrown;
            }
        }
    }

    /** Returns whether any listener must hear of writes to a component. */
    public boolean watchesWrites(int component) {
        return listeners.watchWrites(component);
    }

    /** Follows each write of a component through the world. */
    public void wrote(long slot, int component) {
        if (watchesWrites(component)) {
            tellWritten(slot, component);
        }
        logWrite(slot, component);
    }

    /** Tells the listeners of a write by id. */
    public void tellWritten(long slot, int component) {
        int row = EntityIndex.row(slot);
        listeners.written(tableAt(slot), row, row + 1, component);
    }

    /** Tells the listeners that a component may have been written in any row of some tables. */
    public void tellWritten(EntityTable[] written, int component) {
        for (EntityTable table : written) {
            for (int row = table.nextWith(component, 0); row < table.size; ) {
                int end = table.nextWithout(component, row);
                listeners.written(table, row, end, component);
                row = table.nextWith(component, end);
            }
        }
    }

    /** Lets go of every entity. Lookups that outlive the world then fail, and find the guard closed. */
    public void close() {
        guard.close();
        pending.clear();
        for (EntityTable table : tables.ordered()) {
            table.clear();
            table.resize(0);
        }
        index.reset();
        listeners.closed();
        version++;
    }
}
