package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** A pickup that lies on the floor for a while. */
@Archetype
public record Drop(Place place, Pickup pickup, Look look, Solid solid, Velocity velocity, Lifetime lifetime) {}
