package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Event;

/** What a step of Box2D made of a body. */
@Event
public record Moved(Entity who, Place to, Velocity at) {}
