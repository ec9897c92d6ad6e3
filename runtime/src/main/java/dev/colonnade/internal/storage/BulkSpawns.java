package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.RecordType;

/** Makes room for many entities, and spawns them, all or none, from rows that the caller writes past a table's last. */
public final class BulkSpawns {
    private BulkSpawns() {}

    /** Sizes an archetype's table for more rows, and the ids for all that is reserved and not yet spawned. */
    public static void reserve(Store store, Class<?> archetype, int count) {
        for (RecordType<?> component : store.catalog().components().all()) {
            if (component.javaClass() == archetype) {
                throw new ColonnadeException(
                        component.name() + " is a component. Reserve room for an @Archetype that has it.");
            }
        }
        EntityIndex index = store.index();
        EntityTable table = store.tables().declared(store.catalog().archetypes().indexOf(archetype));
        if (count < 0 || count > index.room()) {
            String reason = count < 0 ? "the count is negative" : "the world has ids for " + index.room() + " more";
            throw new ColonnadeException(
                    "Cannot reserve room for " + count + " of " + table.name() + ": " + reason + ".");
        }
        table.makeBulkRoom(count);
        table.reserved = Math.max(table.reserved, table.size + count);
        long expected = 0;
        for (int declared = 0; declared < store.catalog().archetypes().size(); declared++) {
            EntityTable other = store.tables().declared(declared);
            expected += Math.max(0, other.reserved - other.size);
        }
        index.makeRoom((int) Math.min(expected, index.room()));
        store.rowsChanged();
    }

    /** Refuses a bulk spawn that cannot begin. */
    public static void check(EntityTable table, int count) {
        table.requireNotFilling();
        if (count < 0) {
            throw new ColonnadeException("Cannot spawn " + count + " of " + table.name() + ": the count is negative.");
        }
    }

    /** Makes room for the rows, and keeps other spawns out of them until {@link #end}. */
    public static void begin(Store store, EntityTable table, int count) {
        store.index().requireRoom(count);
        table.makeBulkRoom(count);
        store.rowsChanged();
        table.filling = true;
        store.guard().enterFill();
    }

    /** Ends the writing, and lets go of the rows unless all were written. */
    public static void end(Store store, EntityTable table, int count, boolean written) {
        store.guard().leaveFill();
        table.filling = false;
        if (!written) {
            table.release(table.size, table.size + count);
        }
    }

    /** Makes the written rows entities: at once in a world's table, and by the queue in one where spawns wait. */
    public static void commit(Store store, EntityTable table, int count) {
        EntityIndex index = store.index();
        index.makeRoom(count);
        int end = table.size + count;
        if (table.number == 0) {
            store.outside().makeRoom(count);
            while (table.size < end) {
                store.outside().spawn(table);
            }
            return;
        }
        store.listeners().makeRoom(table, count, true);
        while (table.size < end
                && (index.hasFree() || table.watched || store.journal().isRecording())) {
            store.spawnNow(table);
        }
        if (table.size < end) {
            index.placeFresh(table.ids, table.number, table.size, end);
            table.size = end;
            table.version++;
            store.rowsChanged();
        }
    }
}
