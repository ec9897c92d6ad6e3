package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;

/** Hurts the first thing that it touches, and comes back off walls and pillars this many times. */
@Component
public record Shot(int bounces) {}
