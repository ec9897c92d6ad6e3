package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import java.util.function.IntFunction;

/**
 * Spawns one archetype through the world. Generated code writes the row after the last of {@link #open}, then calls
 * {@link #commit}; no id is taken until the values are accepted.
 *
 * @param <A> the archetype
 */
public final class WorldSpawner<A> {
    private final Store store;
    private final Gate gate;
    private final ArchetypeTable<A> live;

    WorldSpawner(Store store, ArchetypeTable<A> live) {
        this.store = store;
        this.live = live;
        gate = store.gate;
    }

    /** Returns the table to write to, with room for one more row. */
    public ArchetypeTable<A> open() {
        int row = live.table.size;
        // Never negative, but with both bounds tested the JIT drops the array's own check.
        return row >= 0 && row < live.table.ids.length && gate.isIdle() ? live : openWithChecks();
    }

    private ArchetypeTable<A> openWithChecks() {
        ArchetypeTable<A> target = target();
        target.table.makeRoom(1);
        return target;
    }

    /** Makes the written row an entity, and returns its id. */
    public long commit(ArchetypeTable<A> target) {
        long id = target == live ? store.spawnNow(target.table) : store.outside.spawn(target.table);
        settle();
        return id;
    }

    /** Spawns {@code count} entities, or none if the factory throws or a value is refused. */
    public void spawn(int count, IntFunction<? extends A> factory) {
        ArchetypeTable<A> target = target();
        Table table = target.table;
        if (count < 0) {
            throw new ColonnadeException("Cannot spawn " + count + " of " + table.name() + ": the count is negative.");
        }
        Require.value(factory, "The factory");
        store.index.requireRoom(count);
        table.makeBulkRoom(count);
        store.version++;
        boolean filled = false;
        table.filling = true;
        gate.fills++;
        try {
            target.fill(table.size, count, factory);
            store.index.requireRoom(count);
            filled = true;
        } finally {
            gate.fills--;
            table.filling = false;
            if (!filled) {
                table.release(table.size, table.size + count);
                // The factory may have spawned other archetypes.
                settle();
            }
        }
        store.index.makeRoom(count);
        if (target == live) {
            store.spawnNow(table, count);
        } else {
            for (int i = 0; i < count; i++) {
                store.outside.spawn(table);
            }
        }
        settle();
    }

    private void settle() {
        if (store.lifecycle != null) {
            store.lifecycle.afterSpawn();
        }
    }

    @SuppressWarnings("unchecked") // The queue made the table from this archetype's type.
    private ArchetypeTable<A> target() {
        gate.requireOpen();
        ArchetypeTable<A> target =
                gate.defersSpawns() ? (ArchetypeTable<A>) store.outside.spawns(live.table.archetype) : live;
        if (target.table.filling) {
            throw nested(target.table);
        }
        return target;
    }

    static ColonnadeException nested(Table table) {
        return new ColonnadeException(
                "Cannot spawn a " + table.name() + " inside a bulk spawn of that archetype. Spawn them one by one.");
    }
}
