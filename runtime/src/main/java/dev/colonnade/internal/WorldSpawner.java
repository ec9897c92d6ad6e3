package dev.colonnade.internal;

import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.storage.BulkSpawns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Spawns one archetype through the world. Generated code writes the row after the last of {@link #open}, then calls
 * {@link #commit}; no id is taken until the values are accepted.
 *
 * @param <A> the archetype
 */
public final class WorldSpawner<A> {
    private final Engine engine;
    private final Store store;
    private final Guard guard;
    private final ArchetypeType<A> type;
    private final ArchetypeTable<A> live;

    /** The tables where spawns have waited: one for the world's queue, and one for each instance system's. */
    private final List<ArchetypeTable<A>> waiting = new ArrayList<>();

    WorldSpawner(Engine engine, ArchetypeType<A> type, ArchetypeTable<A> live) {
        this.engine = engine;
        this.type = type;
        this.live = live;
        store = engine.store();
        guard = store.guard();
    }

    /** Returns the table to write to, with room for one more row. */
    public ArchetypeTable<A> open() {
        return live.table.hasRoom() && guard.isIdle() ? live : openWithChecks();
    }

    private ArchetypeTable<A> openWithChecks() {
        ArchetypeTable<A> target = target();
        target.table.prepareSpawn();
        return target;
    }

    /** Makes the written row an entity, and returns its id. */
    public long commit(ArchetypeTable<A> target) {
        long id =
                target == live ? store.spawnNow(target.table) : store.outside().spawn(target.table);
        engine.afterSpawn();
        return id;
    }

    /** Spawns {@code count} entities, or none if the factory throws or a value is refused. */
    public void spawn(int count, IntFunction<? extends A> factory) {
        guard.claim();
        try {
            spawnAll(count, factory);
        } finally {
            guard.release();
        }
    }

    private void spawnAll(int count, IntFunction<? extends A> factory) {
        ArchetypeTable<A> target = target();
        Table table = target.table;
        BulkSpawns.check(table, count);
        Require.value(factory, "The factory");
        BulkSpawns.begin(store, table, count);
        boolean filled = false;
        try {
            type.fill(target, table.size(), count, factory);
            store.index().requireRoom(count);
            filled = true;
        } finally {
            BulkSpawns.end(store, table, count, filled);
            if (!filled) {
                // The factory may have spawned other archetypes.
                engine.afterSpawn();
            }
        }
        BulkSpawns.commit(store, table, count);
        engine.afterSpawn();
    }

    private ArchetypeTable<A> target() {
        guard.requireChangeable();
        if (!guard.defersSpawns()) {
            return live;
        }
        EntityTable table = store.outside().spawns(live.table.archetype());
        for (int i = 0; i < waiting.size(); i++) {
            if (waiting.get(i).table == table) {
                return waiting.get(i);
            }
        }
        ArchetypeTable<A> typed = type.newTable((Table) table);
        waiting.add(typed);
        return typed;
    }
}
