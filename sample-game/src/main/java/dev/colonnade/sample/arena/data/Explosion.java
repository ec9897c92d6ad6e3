package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** The spreading ring of a blast. */
@Archetype
public record Explosion(Place place, Lifetime lifetime, Blast blast) {}
