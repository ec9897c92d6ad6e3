package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Heads for the hero, swerving by up to {@code weave} radians, and circles once it is within {@code range}. */
@Component
public record Chase(float speed, float range, float weave) {}
