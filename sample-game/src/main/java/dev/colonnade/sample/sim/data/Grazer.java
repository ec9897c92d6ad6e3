package dev.colonnade.sample.sim.data;

import dev.colonnade.Rng;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Inline;

/** Eats plants and runs from hunters. */
@Archetype
@Inline
public record Grazer(
        Position position,
        Previous previous,
        Velocity velocity,
        Course course,
        Energy energy,
        Lifespan lifespan,
        Genes genes,
        Herbivore herbivore) {
    /** Returns a grazer at rest. */
    public static Grazer of(Position at, float energy, Genes genes, Rng rng) {
        return new Grazer(
                at,
                new Previous(at.x(), at.y()),
                new Velocity(0, 0),
                new Course(0, 0),
                new Energy(energy),
                new Lifespan(rng.nextFloat(60, 160)),
                genes,
                new Herbivore());
    }
}
