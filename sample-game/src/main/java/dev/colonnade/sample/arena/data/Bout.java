package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Resource;

/** The wave that is under way, counted from 1, and how the game stands. */
@Resource
public record Bout(int wave, Outcome outcome) {}
