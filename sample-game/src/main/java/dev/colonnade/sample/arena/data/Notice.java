package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** A few words that show for a moment. */
@Archetype
public record Notice(Place place, Lifetime lifetime, Caption caption) {}
