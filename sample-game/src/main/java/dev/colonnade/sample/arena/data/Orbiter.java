package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Archetype;

/** A blade that circles its parent. */
@Archetype
public record Orbiter(Place place, Blade blade, Look look) {}
