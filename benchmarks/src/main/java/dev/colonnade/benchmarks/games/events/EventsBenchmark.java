package dev.colonnade.benchmarks.games.events;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;

/** Each tick, every entity emits a hit on a random target. The hits are then applied to the targets that exist. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class EventsBenchmark extends GameBenchmark {
    @Param
    public Contender contender;

    @Param("100000")
    public int entities;

    @Override
    protected Simulation open() {
        return contender.open(entities);
    }

    public enum Contender {
        ARRAYS,
        COLONNADE;

        public Simulation open(int entities) {
            return switch (this) {
                case ARRAYS -> new ArrayEvents(entities);
                case COLONNADE -> new ColonnadeEvents(entities);
            };
        }
    }
}
