package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** The entity that the player steers. There is always exactly one. */
@Component
public record Hero() {}
