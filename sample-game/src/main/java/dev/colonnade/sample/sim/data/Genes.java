package dev.colonnade.sample.sim.data;

import dev.colonnade.Rng;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;

/** What a creature passes on. Speed and sight both cost energy, so neither is simply better. */
@Component
@Inline
public record Genes(Species species, float speed, float sight, int generation) {
    private static final float MUTATION = 0.06f;

    public Genes {
        // A save may hold null for any enum.
        if (species == null) {
            throw new IllegalArgumentException("genes need a species");
        }
    }

    /** Returns the genes of a creature that has no parent. */
    public static Genes founder(Species species, Rng rng) {
        return new Genes(
                species,
                species.speed() * rng.nextFloat(0.85f, 1.15f),
                species.sight() * rng.nextFloat(0.85f, 1.15f),
                0);
    }

    /** Returns a child's genes. */
    public Genes inherit(Rng rng) {
        return new Genes(
                species, mutate(speed, species.speed(), rng), mutate(sight, species.sight(), rng), generation + 1);
    }

    private static float mutate(float trait, float typical, Rng rng) {
        float mutated = trait * (1 + rng.nextFloat(-MUTATION, MUTATION));
        return Math.max(typical * 0.6f, Math.min(typical * Species.MAX_TRAIT, mutated));
    }
}
