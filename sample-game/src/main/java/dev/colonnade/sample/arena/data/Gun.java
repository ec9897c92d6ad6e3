package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Fires a fan of pellets, {@code gap} radians apart, at most once in {@code interval} ticks. */
@Component
public record Gun(Layer layer, int pellets, float gap, float speed, int bounces, int interval, int cooldown) {}
