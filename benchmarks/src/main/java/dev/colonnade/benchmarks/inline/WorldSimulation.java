package dev.colonnade.benchmarks.inline;

import dev.colonnade.EcsWorld;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.function.Supplier;

/** A world as a simulation. It shows the world, so that a test can force its vector loops. */
public record WorldSimulation(EcsWorld world, float dt, Supplier<Digest> digester) implements Simulation {
    @Override
    public void tick() {
        world.tick(dt);
    }

    @Override
    public Digest digest() {
        return digester.get();
    }

    @Override
    public void close() {
        world.close();
    }
}
