package dev.colonnade.benchmarks.games.index;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;

/**
 * Each tick writes every entity's cell, and then reads the members of one cell. The read makes an index pay for any work
 * that it has put off.
 */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class IndexBenchmark extends GameBenchmark {
    @Param
    public Contender contender;

    @Param
    public Movers movers;

    @Param("100000")
    public int entities;

    @Override
    protected Simulation open() {
        return contender.open(movers, entities);
    }

    public enum Contender {
        ARRAYS,
        COLONNADE;

        public Simulation open(Movers movers, int entities) {
            return switch (this) {
                case ARRAYS -> new CountingSort(movers, entities);
                case COLONNADE -> new ColonnadeIndex(movers, entities);
            };
        }
    }
}
