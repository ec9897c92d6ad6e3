package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A {@link Forest} as users reach it. */
final class Links implements MutableHierarchy {
    private final Reach reach;
    private final Store store;
    private final Forest forest;

    Links(Reach reach) {
        this.reach = reach;
        store = reach.store;
        forest = store.forest;
    }

    @Override
    public Entity parent(Entity entity) {
        return Entity.of(forest.parent(current(entity)));
    }

    @Override
    public List<Entity> children(Entity entity) {
        List<Entity> children = new ArrayList<>();
        for (long child = forest.firstChild(current(entity)); child != 0; child = forest.nextSibling(child)) {
            children.add(Entity.of(child));
        }
        return Collections.unmodifiableList(children);
    }

    @Override
    public Entity firstChild(Entity entity) {
        return Entity.of(forest.firstChild(current(entity)));
    }

    @Override
    public Entity nextSibling(Entity entity) {
        return Entity.of(forest.nextSibling(current(entity)));
    }

    @Override
    public void attach(Entity child, Entity parent) {
        link(current(child), current(parent));
    }

    @Override
    public void detach(Entity child) {
        link(current(child), 0);
    }

    private void link(long child, long parent) {
        Lane lane = reach.lane;
        if (lane != null) {
            lane.system.requireRunning();
        }
        if (forest.walking) {
            throw new ColonnadeException("Cannot change the hierarchy while a system with a @Parent parameter walks it."
                    + " Emit an event, and make the change in another system.");
        }
        if (parent == 0) {
            forest.detach(child);
        } else {
            forest.attach(child, parent);
        }
        if (store.journal != null && (lane == null || lane.system.type.instance)) {
            store.journal.attached(child, parent);
        }
    }

    private long current(Entity entity) {
        long id = Require.id(entity);
        if (!store.index.isCurrent(id)) {
            throw store.notAlive(id);
        }
        return id;
    }
}
