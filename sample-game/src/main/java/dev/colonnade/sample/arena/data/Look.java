package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** A sprite, and the side of its square. */
@Component
public record Look(Figure figure, float size) {}
