package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** A keg that explodes when it is shot. */
@Archetype
public record Keg(Place place, Explosive explosive, Look look, Solid solid, Velocity velocity, Health health) {}
