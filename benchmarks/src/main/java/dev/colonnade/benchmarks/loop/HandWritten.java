package dev.colonnade.benchmarks.loop;

import dev.colonnade.benchmarks.compare.baseline.CreatureArrays;
import dev.colonnade.benchmarks.model.Creature;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Loops over bare arrays. */
public final class HandWritten implements Simulation {
    private final CreatureArrays creatures;
    private final Consumer<CreatureArrays> loops;

    public HandWritten(int count, IntFunction<Creature> factory, Consumer<CreatureArrays> loops) {
        this.loops = loops;
        creatures = new CreatureArrays(count);
        for (int i = 0; i < count; i++) {
            Creature creature = factory.apply(i);
            int row = creatures.append();
            creatures.x[row] = creature.position().x();
            creatures.y[row] = creature.position().y();
            creatures.speedX[row] = creature.velocity().x();
            creatures.speedY[row] = creature.velocity().y();
            creatures.energy[row] = creature.energy().value();
        }
    }

    @Override
    public void tick() {
        loops.accept(creatures);
    }

    @Override
    public Digest digest() {
        return creatures.addTo(new Digest());
    }
}
