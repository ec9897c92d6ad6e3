package dev.colonnade.benchmarks.compare.colonnade;

import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Burning;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.Motion;

/** Motion alone. As in the peers' worlds, the systems of other scenes are not there to be loaded. */
@World(systems = Motion.class, archetypes = Creature.class, components = Burning.class)
interface Moving {}
