package dev.colonnade.sample.sim;

import dev.colonnade.annotation.World;
import dev.colonnade.sample.sim.data.Creatures;
import dev.colonnade.sample.sim.data.Crowd;
import dev.colonnade.sample.sim.data.Fruit;
import dev.colonnade.sample.sim.data.Grazer;
import dev.colonnade.sample.sim.data.Hunter;
import dev.colonnade.sample.sim.data.Plant;
import dev.colonnade.sample.sim.data.Players;

/** The world. Its systems run in this order, and the processor works out which may share the threads. */
@World(
        systems = {
            Tidying.class,
            Surveying.class,
            Behaviour.class,
            Motion.class,
            Feeding.class,
            Flora.class,
            Life.class,
            Journal.class
        },
        archetypes = {Plant.class, Fruit.class, Grazer.class, Hunter.class, Crowd.class},
        views = {Creatures.class, Players.class})
public interface Ecosystem {
    /** The ticks in a second of play. */
    int TICKS_PER_SECOND = 30;

    /** The seconds in a tick. */
    float STEP = 1f / TICKS_PER_SECOND;
}
