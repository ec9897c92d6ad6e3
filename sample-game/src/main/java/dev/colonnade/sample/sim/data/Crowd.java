package dev.colonnade.sample.sim.data;

import dev.colonnade.annotation.Archetype;

/** Marks a large world. It is an entity because a resource would count in the checksum of every world and log. */
@Archetype
public record Crowd(Crowded crowded) {}
