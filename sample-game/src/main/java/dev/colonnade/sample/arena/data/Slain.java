package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Has lost its health in this tick, and is gone by the end of it. */
@Component
public record Slain() {}
