package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** A portal, from which an enemy is about to come. */
@Archetype
public record Opening(Place place, Portal portal, Lifetime lifetime) {}
