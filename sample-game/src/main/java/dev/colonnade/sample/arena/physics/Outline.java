package dev.colonnade.sample.arena.physics;

import dev.colonnade.Entity;
import dev.colonnade.sample.arena.data.Layer;
import dev.colonnade.sample.arena.data.Place;

/** A body as Box2D itself has it. */
public record Outline(Entity entity, Layer layer, Place place, boolean round, float width, float height) {}
