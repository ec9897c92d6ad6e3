package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Event;

/** A shot or the hero has met another body. A contact that lasts is reported again after each keyframe. */
@Event
public record Touched(Entity who, Entity other) {}
