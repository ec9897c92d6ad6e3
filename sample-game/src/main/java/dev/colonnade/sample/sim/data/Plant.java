package dev.colonnade.sample.sim.data;

import dev.colonnade.Rng;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Inline;

/** Gathers sunlight and scatters seeds. */
@Archetype
@Inline
public record Plant(Position position, Energy energy, Lifespan lifespan, Roots roots, Edible edible) {
    /** The energy from which grazers notice a plant. */
    public static final float RIPE = 10;

    /** The energy at which a plant stops growing. */
    public static final float GROWN = 20;

    /** Returns a plant that grows as well as the soil under it allows. */
    public static Plant of(Position at, float energy, Terrain terrain, Rng rng) {
        Roots roots = new Roots(0.7f + 1.3f * terrain.level().fertility(at.x(), at.y()));
        return new Plant(at, new Energy(energy), new Lifespan(rng.nextFloat(40, 200)), roots, new Edible());
    }
}
