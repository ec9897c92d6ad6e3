package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Event;

/** The player has turned back this many ticks, from a time when the hero stood at this place. */
@Event
public record Rewound(Place from, int ticks) {}
