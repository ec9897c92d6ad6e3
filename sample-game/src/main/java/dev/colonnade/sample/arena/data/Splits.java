package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Falls apart into slimes when it is slain. */
@Component
public record Splits(int pieces) {}
