package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.View;
import java.util.Optional;

/** All that has a body. */
@View
public record Solids(Entity entity, Place place, Solid solid, Optional<Velocity> velocity) {}
