package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;

/** The enemies. */
@View
@With(Enemy.class)
public record Enemies(Entity entity, Place place, Solid solid) {}
