package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Hurts the hero by touch, and is worth points. */
@Component
public record Enemy(int bounty) {}
