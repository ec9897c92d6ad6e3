package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.View;
import dev.colonnade.annotation.Without;
import java.util.Optional;

/** What shows for a moment and has no sprite. */
@View
@Without(Look.class)
public record Flourishes(
        Place place,
        Lifetime lifetime,
        Optional<Spark> spark,
        Optional<Caption> caption,
        Optional<Blast> blast,
        Optional<Portal> portal) {}
