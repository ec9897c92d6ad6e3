package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Leaves a blast when it is slain. */
@Component
public record Explosive(float radius) {}
