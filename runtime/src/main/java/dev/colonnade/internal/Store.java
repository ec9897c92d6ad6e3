package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.NoSuchEntityException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The data of one world: ids, tables, resources and scratches. */
final class Store {
    /** In place of a component, for an entity that comes or goes whole. */
    static final int ALL_COMPONENTS = -1;

    final WorldType type;
    final Gate gate = new Gate();
    final EntityIndex index = new EntityIndex(EntityIndex.MAX_INDEX);
    final Tables tables;
    final Forest forest = new Forest();
    final Indexes indexes;

    /** One row each. */
    final RecordColumns<?>[] resources;

    final Object[] scratches;
    final TableSet[] views;

    /** Changes made through the world outside a phase, or by hooks. */
    final ChangeQueue pending;

    /** What follows from changes as they land: the despawns of children, and what lifecycle systems queue. */
    final ChangeQueue reactions;

    /** Null unless the world has lifecycle systems. */
    @Nullable
    Lifecycle lifecycle;

    /** Where changes made through the world go now: an instance system's queue while it runs, else {@link #pending}. */
    ChangeQueue outside;

    /** Changes whenever any table's rows come or go, so that loops seldom need to look at their own tables. */
    int version;

    /** Null unless the world is recording or replaying. */
    @Nullable
    Journal journal;

    Store(WorldType type) {
        this.type = type;
        tables = new Tables(type);
        resources = new RecordColumns<?>[type.resources.size()];
        for (int i = 0; i < resources.length; i++) {
            resources[i] = type.resources.get(i).createColumns(1);
        }
        scratches = new Object[type.scratches.size()];
        views = new TableSet[type.views.size()];
        for (int i = 0; i < views.length; i++) {
            views[i] = tables.watch(type.views.get(i).match, 0);
        }
        pending = new ChangeQueue(type, tables, index);
        outside = pending;
        reactions = new ChangeQueue(type, tables, index);
        indexes = new Indexes(type, tables);
    }

    boolean isAlive(Entity entity) {
        gate.requireOpen();
        return index.locate(Require.id(entity)) != 0;
    }

    /** Returns the slot of a live entity. */
    long locate(long id) {
        long slot = index.locate(id);
        if (slot == 0) {
            throw notAlive(id);
        }
        return slot;
    }

    Table tableAt(long slot) {
        return tables.byNumber(EntityIndex.table(slot));
    }

    RecordColumns<?> columnsAt(long slot, int component) {
        RecordColumns<?> columns = tableAt(slot).find(component);
        if (columns == null) {
            throw missing(slot, component);
        }
        return columns;
    }

    NoSuchEntityException notAlive(long id) {
        gate.requireOpen();
        String reason = index.isCurrent(id)
                ? "is not alive yet: its spawn is queued, and lands at update() or when the phase ends."
                : id == 0 ? "is never alive." : "is not alive: it was despawned, or belongs to another world.";
        return new NoSuchEntityException(Entity.of(id), reason);
    }

    MissingComponentException missing(long slot, int component) {
        Table table = tableAt(slot);
        return new MissingComponentException(
                table.entity(EntityIndex.row(slot)),
                "has no " + type.components.get(component).name + ". It has " + table.components() + ".");
    }

    /** Sizes an archetype's table for more rows, and the ids for all that is reserved and not yet spawned. */
    void reserve(Class<?> archetype, int count) {
        for (ComponentType<?> component : type.components.all()) {
            if (component.javaClass == archetype) {
                throw new ColonnadeException(
                        component.name + " is a component. Reserve room for an @Archetype that has it.");
            }
        }
        Table table = tables.declared(type.archetypes.indexOf(archetype));
        if (count < 0 || count > index.room()) {
            String reason = count < 0 ? "the count is negative" : "the world has ids for " + index.room() + " more";
            throw new ColonnadeException(
                    "Cannot reserve room for " + count + " of " + table.name() + ": " + reason + ".");
        }
        table.makeBulkRoom(count);
        table.reserved = Math.max(table.reserved, table.size + count);
        long expected = 0;
        for (Table other : tables.ordered) {
            expected += Math.max(0, other.reserved - other.size);
        }
        index.makeRoom((int) Math.min(expected, index.room()));
        version++;
    }

    /** Makes the row after a table's last, whose values are written, a live entity. */
    void admit(Table table, long id) {
        index.place(id, table.number, table.size);
        append(table, table.size, id);
    }

    private void append(Table table, int row, long id) {
        table.ids[row] = id;
        table.size = row + 1;
        table.version++;
        version++;
        if (table.watched) {
            arrived(table, row, ALL_COMPONENTS);
        }
    }

    /** Follows the arrival of a component, or of {@link #ALL_COMPONENTS}, in a watched table. */
    void arrived(Table table, int row, int component) {
        for (int present : table.components) {
            if (component == ALL_COMPONENTS || component == present) {
                indexes.update(present, table, row);
            }
        }
        if (lifecycle != null) {
            lifecycle.note(true, table, row, component);
        }
    }

    /** Precedes the departure of a component, or of {@link #ALL_COMPONENTS}, from a watched table. */
    void leaving(Table table, int row, int component) {
        for (int present : table.components) {
            if (component == ALL_COMPONENTS || component == present) {
                indexes.remove(present, table.ids[row]);
            }
        }
        if (lifecycle != null) {
            lifecycle.note(false, table, row, component);
        }
    }

    /** Drops a queue's changes, and the links of the entities that it would have spawned. */
    void discard(ChangeQueue queue) {
        if (queue.size > 0) {
            queue.discard();
            forest.prune(index);
        }
    }

    void markChanged(int component) {
        for (Table table : tables.ordered) {
            if (table.has(component)) {
                ChangeMarks.mark(table.columns(component), 0, table.size);
            }
        }
        indexes.update(component, tables.ordered);
        if (journal != null) {
            journal.markedChanged(component);
        }
    }

    /** As {@link #admit}, for a spawn through the world that is not queued. Returns the new id. */
    long spawnNow(Table table) {
        int row = table.size;
        long id = index.create(table.number, row);
        append(table, row, id);
        if (journal != null) {
            journal.spawned(table);
        }
        return id;
    }

    /** As {@link #spawnNow(Table)} for each of many rows, for which the index has room. */
    void spawnNow(Table table, int count) {
        int end = table.size + count;
        while (table.size < end && (index.freeCount > 0 || table.watched || journal != null)) {
            spawnNow(table);
        }
        if (table.size < end) {
            index.placeFresh(table.ids, table.number, table.size, end);
            table.size = end;
            table.version++;
            version++;
        }
    }

    /** Follows each write of a component through the world. */
    void wrote(long slot, int component) {
        indexes.update(component, tableAt(slot), EntityIndex.row(slot));
        if (journal != null) {
            journal.wrote(slot, component);
        }
    }

    /** Returns the entities of the given tables, as they are now. */
    static List<Entity> entitiesOf(List<Table> tables) {
        int count = 0;
        for (Table table : tables) {
            count += table.size;
        }
        long[] ids = new long[count];
        int at = 0;
        for (Table table : tables) {
            System.arraycopy(table.ids, 0, ids, at, table.size);
            at += table.size;
        }
        return new EntityList(ids);
    }

    /** Lets go of every entity. Lookups that outlive the world then fail, and find the gate closed. */
    void close() {
        gate.closed = true;
        pending.clear();
        for (Table table : tables.ordered) {
            table.clear();
            table.resize(0);
        }
        index.reset();
        indexes.rebuild();
        version++;
    }
}
