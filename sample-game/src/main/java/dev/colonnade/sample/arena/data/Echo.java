package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** A copy of the hero that a rewind has left behind. It stands still and shoots by itself. */
@Component
public record Echo() {}
