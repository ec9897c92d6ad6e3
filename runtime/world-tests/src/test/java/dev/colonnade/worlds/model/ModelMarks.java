package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Velocity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** For each system with {@code @Changed}, the entities whose watched component it has yet to see. */
final class ModelMarks {
    private record Watch(String system, Class<?> component) {}

    private static final List<Watch> WATCHES = List.of(
            new Watch("Family.inherit", Health.class),
            new Watch("Feud.infect", Health.class),
            new Watch("Wear.audit", Health.class),
            new Watch("Wear.drag", Velocity.class),
            new Watch("Wear.drag", Heat.class),
            new Watch("Wear.brake", Velocity.class));

    private final Map<String, Set<Entity>> unseen = new HashMap<>();

    ModelMarks() {
        WATCHES.forEach(watch -> unseen.put(watch.system, new HashSet<>()));
    }

    void wrote(Entity entity, Class<?> component) {
        for (Watch watch : WATCHES) {
            if (watch.component == component) {
                unseen.get(watch.system).add(entity);
            }
        }
    }

    /** Runs a system on an entity if that has changed. What the system itself writes to it counts as seen. */
    void visit(String system, Entity entity, Runnable body) {
        if (unseen.get(system).contains(entity)) {
            body.run();
            unseen.get(system).remove(entity);
        }
    }

    void reparented(Entity entity) {
        unseen.get("Family.inherit").add(entity);
    }

    void forget(Entity entity) {
        unseen.values().forEach(entities -> entities.remove(entity));
    }

    ModelMarks copy() {
        ModelMarks copy = new ModelMarks();
        unseen.forEach((system, entities) -> copy.unseen.get(system).addAll(entities));
        return copy;
    }
}
