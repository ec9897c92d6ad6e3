package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Warns of an enemy, which steps out as the portal expires. */
@Component
public record Portal(Breed breed) {}
