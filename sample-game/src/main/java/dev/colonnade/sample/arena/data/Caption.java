package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Words that rise from the floor. */
@Component
public record Caption(String text) {}
