package dev.colonnade.internal.facade;

import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.hierarchy.Links;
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
        return Entity.of(linksOf(entity).parent(entity.id()));
    }

    @Override
    public List<Entity> children(Entity entity) {
        Links links = linksOf(entity);
        List<Entity> children = new ArrayList<>();
        for (long child = links.firstChild(entity.id()); child != 0; child = links.nextSibling(child)) {
            children.add(Entity.of(child));
        }
        return Collections.unmodifiableList(children);
    }

    @Override
    public Entity firstChild(Entity entity) {
        return Entity.of(linksOf(entity).firstChild(entity.id()));
    }

    @Override
    public Entity nextSibling(Entity entity) {
        return Entity.of(linksOf(entity).nextSibling(entity.id()));
    }

    @Override
    public void attach(Entity child, Entity parent) {
        link(store.requireCurrent(child), store.requireCurrent(parent));
    }

    @Override
    public void detach(Entity child) {
        link(store.requireCurrent(child), 0);
    }

    private Links linksOf(Entity entity) {
        if (system == null) {
            store.guard().requireUsable();
        }
        Links atDeath = relations.linksAtDeath(Require.id(entity));
        if (atDeath != null) {
            return atDeath;
        }
        store.requireCurrent(entity);
        return forest;
    }

    private void link(long child, long parent) {
        if (system == null) {
            store.guard().requireChangeable();
        } else {
            system.requireMayChange();
        }
        relations.link(child, parent, system == null || system.spec().instance);
    }
}
