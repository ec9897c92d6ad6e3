package dev.colonnade.internal.facade;

import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.hierarchy.Relations;
import dev.colonnade.internal.schedule.Features;
import dev.colonnade.internal.schedule.ScheduledSystem;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's {@link Relations} as users reach them. */
public final class HierarchyHandle implements MutableHierarchy {
    private final Store store;
    private final Relations relations;
    private final Forest forest;

    /** Null for calls through the world. */
    private final @Nullable ScheduledSystem system;

    public HierarchyHandle(Features features, @Nullable ScheduledSystem system) {
        this.system = system;
        store = features.store();
        relations = features.relations();
        forest = relations.forest();
    }

    @Override
    public Entity parent(Entity entity) {
        return Entity.of(forest.parent(store.requireCurrent(entity)));
    }

    @Override
    public List<Entity> children(Entity entity) {
        List<Entity> children = new ArrayList<>();
        for (long child = forest.firstChild(store.requireCurrent(entity));
                child != 0;
                child = forest.nextSibling(child)) {
            children.add(Entity.of(child));
        }
        return Collections.unmodifiableList(children);
    }

    @Override
    public Entity firstChild(Entity entity) {
        return Entity.of(forest.firstChild(store.requireCurrent(entity)));
    }

    @Override
    public Entity nextSibling(Entity entity) {
        return Entity.of(forest.nextSibling(store.requireCurrent(entity)));
    }

    @Override
    public void attach(Entity child, Entity parent) {
        link(store.requireCurrent(child), store.requireCurrent(parent));
    }

    @Override
    public void detach(Entity child) {
        link(store.requireCurrent(child), 0);
    }

    private void link(long child, long parent) {
        if (system != null) {
            system.requireRunning();
        }
        relations.link(child, parent, system == null || system.spec().instance);
    }
}
