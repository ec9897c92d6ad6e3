package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Where a gun points, and whether its trigger is held. */
@Component
public record Aim(float angle, boolean firing) {}
