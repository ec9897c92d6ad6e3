package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Hurts and throws all but the hero within its radius, once, as it appears. */
@Component
public record Blast(float radius) {}
