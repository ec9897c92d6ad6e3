package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Circles its parent, and cuts the enemies that it meets. */
@Component
public record Blade(float offset) {}
