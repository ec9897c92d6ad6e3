package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** The chance that it leaves a pickup when it is slain. */
@Component
public record Loot(float chance) {}
