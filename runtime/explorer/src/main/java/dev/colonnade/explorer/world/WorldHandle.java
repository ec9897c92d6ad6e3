package dev.colonnade.explorer.world;

import dev.colonnade.EcsWorld;
import dev.colonnade.Snapshot;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.internal.Tooling;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.json.EntityText;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.state.WorldParts;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Store;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The game's world or a copy of it, with the parts of it that the explorer reads. Only the game's thread may use it. */
public final class WorldHandle {
    public final EcsWorld world;
    public final WorldParts parts;
    public final Engine engine;
    public final Store store;

    public WorldHandle(EcsWorld world) {
        this.world = world;
        parts = Tooling.partsOf(world);
        engine = parts.engine();
        store = engine.store();
    }

    public String name() {
        return world.getClass().getSimpleName();
    }

    public long tick() {
        return engine.clock().tick();
    }

    /** Fills a snapshot as the world's own {@code snapshot} does, but leaves no trace in the world. */
    public void capture(Snapshot into) {
        engine.enter("snapshot");
        try {
            parts.capture(parts.stateOf(into));
        } finally {
            store.guard().release();
        }
    }

    public Forest forest() {
        return engine.features().relations().forest();
    }

    /** Returns the entities above one, its parent first. */
    public LongStream ancestorsOf(long id) {
        Forest forest = forest();
        return LongStream.iterate(forest.parent(id), above -> above != 0, forest::parent);
    }

    public boolean isAlive(long id) {
        return store.index().locate(id) != 0;
    }

    /** Returns the slot of an entity, or refuses one that is not alive. */
    public long slotOf(long id) {
        long slot = store.index().locate(id);
        if (slot == 0) {
            throw Refusal.notNow(EntityText.format(id) + " is not alive at tick " + tick() + ".");
        }
        return slot;
    }

    /** Returns the names of an entity's components, or null if it is not alive. */
    public @Nullable List<String> componentsOf(long id) {
        long slot = store.index().locate(id);
        return slot == 0 ? null : store.tableAt(slot).namesAt(EntityIndex.row(slot));
    }

    /** Returns a field's cell, or null if the entity is dead or lacks the component. A resource needs no entity. */
    public @Nullable Cell find(Field field, long id) {
        if (field.ofResource()) {
            return new Cell(field, store.resources()[field.type()], 0);
        }
        long slot = store.index().locate(id);
        return slot == 0 || !store.has(slot, field.type())
                ? null
                : new Cell(field, store.columnsAt(slot, field.type()), EntityIndex.row(slot));
    }
}
