package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;

/** The gates. */
@View
@With(Gate.class)
public record Gates(Place place) {}
