package dev.colonnade.worlds.model;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Pending;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Params;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Target;
import java.util.List;

/** A bundle that queues changes and reads the queue. */
@Inline
@Params
record Tools(Commands commands, Pending<Health> healths, Pending<Target> targets) {
    /** Returns what will have become of an entity. */
    List<Object> foresee(Entity entity) {
        return List.of(entity, healths.has(entity), healths.find(entity), targets.has(entity), targets.find(entity));
    }

    /** Returns the same as a number, for a static system. */
    long digest(Entity entity) {
        return (healths.has(entity) ? healths.find(entity).orElseThrow().points() : -99) * 31L
                + targets.find(entity).map(target -> target.prey().id()).orElse(-1L);
    }
}
