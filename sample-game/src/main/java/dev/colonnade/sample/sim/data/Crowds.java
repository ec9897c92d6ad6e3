package dev.colonnade.sample.sim.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;

/** The mark of a large world, if this is one. */
@View
@With(Crowded.class)
public record Crowds(Entity entity) {}
