package dev.colonnade.sample.sim.data;

import dev.colonnade.Rng;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Inline;

/** Eats grazers and keeps a territory. */
@Archetype
@Inline
public record Hunter(
        Position position,
        Previous previous,
        Velocity velocity,
        Course course,
        Energy energy,
        Lifespan lifespan,
        Genes genes,
        Carnivore carnivore) {
    /** Returns a hunter at rest. */
    public static Hunter of(Position at, float energy, Genes genes, Rng rng) {
        return new Hunter(
                at,
                new Previous(at.x(), at.y()),
                new Velocity(0, 0),
                new Course(0, 0),
                new Energy(energy),
                new Lifespan(rng.nextFloat(80, 220)),
                genes,
                new Carnivore());
    }
}
