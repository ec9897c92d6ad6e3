package dev.colonnade.benchmarks.vector;

import dev.colonnade.benchmarks.loop.Bounce;
import dev.colonnade.benchmarks.loop.HandWritten;
import dev.colonnade.benchmarks.model.Simulation;

/** The loop of {@link VectorBounce} over bare arrays, with no world. */
final class BounceArrays {
    private BounceArrays() {}

    static Simulation open(int count) {
        return new HandWritten(count, Bounce::scattered, creatures -> {
            VectorBounce.turn(creatures.x, creatures.speedX, 0, creatures.size);
            VectorBounce.turn(creatures.y, creatures.speedY, 0, creatures.size);
        });
    }
}
