package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** One shot from anyone's gun. */
@Archetype
public record Pellet(Place place, Velocity velocity, Shot shot, Solid solid, Look look, Lifetime lifetime) {}
