package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;

/** The king, while he lives. */
@View
@With(King.class)
public record Kings(Health health) {}
