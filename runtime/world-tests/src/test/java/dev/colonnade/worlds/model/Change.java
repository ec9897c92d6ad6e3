package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import java.util.List;

/** A structural change that waits in the model's queue. */
sealed interface Change {
    record Spawn(Entity entity, List<Record> components) implements Change {}

    record Despawn(Entity entity) implements Change {}

    record Add(Entity entity, Record component) implements Change {}

    record AddIfAbsent(Entity entity, Record component) implements Change {}

    record Copy(Entity entity, Entity original) implements Change {}

    record Remove(Entity entity, Class<?> type) implements Change {}

    Entity entity();

    default boolean isBirth() {
        return this instanceof Spawn || this instanceof Copy;
    }
}
