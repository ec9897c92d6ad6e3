package dev.colonnade.sample.arena;

import dev.colonnade.annotation.World;
import dev.colonnade.sample.arena.data.Flourishes;
import dev.colonnade.sample.arena.data.Kings;
import dev.colonnade.sample.arena.data.Sprites;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.arena.rules.Deaths;
import dev.colonnade.sample.arena.rules.Gifts;
import dev.colonnade.sample.arena.rules.Hits;
import dev.colonnade.sample.arena.rules.Movement;
import dev.colonnade.sample.arena.rules.Shooting;
import dev.colonnade.sample.arena.rules.Steering;
import dev.colonnade.sample.arena.rules.Timers;
import dev.colonnade.sample.arena.rules.Waves;

/** The arena's world. Its systems run in this order. */
@World(
        systems = {
            Waves.class,
            Steering.class,
            Shooting.class,
            Physics.class,
            Movement.class,
            Hits.class,
            Gifts.class,
            Deaths.class,
            Timers.class
        },
        views = {Sprites.class, Flourishes.class, Kings.class})
public interface Arena {}
