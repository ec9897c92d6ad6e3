package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;

/** The hero. */
@View
@With(Hero.class)
public record Heroes(Entity entity, Place place, Health health) {}
