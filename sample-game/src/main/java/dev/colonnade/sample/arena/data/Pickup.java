package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Lies on the floor until the hero touches it. */
@Component
public record Pickup(Gift gift) {}
