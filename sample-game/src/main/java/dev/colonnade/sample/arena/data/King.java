package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** The last enemy, whose death wins the game. */
@Component
public record King() {}
