package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** One of the sparks of a hit or a blast. */
@Archetype
public record Ember(Place place, Lifetime lifetime, Velocity velocity, Spark spark) {}
