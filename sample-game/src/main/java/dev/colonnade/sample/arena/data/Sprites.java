package dev.colonnade.sample.arena.data;

import dev.colonnade.Entity;
import dev.colonnade.annotation.View;
import java.util.Optional;

/** All that stands on the floor or flies over it, with whatever changes its picture. */
@View
public record Sprites(
        Entity entity,
        Place place,
        Look look,
        Optional<Velocity> velocity,
        Optional<Health> health,
        Optional<Aim> aim,
        Optional<Charge> charge,
        Optional<Lifetime> lifetime,
        Optional<Pickup> pickup,
        Optional<Echo> echo) {}
