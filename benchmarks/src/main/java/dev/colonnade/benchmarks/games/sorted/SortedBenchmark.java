package dev.colonnade.benchmarks.games.sorted;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;

/**
 * Each tick, the sprites sway and are walked in order of y. Their rows are in no order, but the last tick's order is
 * nearly right.
 */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SortedBenchmark extends GameBenchmark {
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
        ARTEMIS,
        CURSOR,
        RECORDS;

        public Simulation open(int entities) {
            return switch (this) {
                case ARRAYS -> new ArraySprites(entities);
                case ARTEMIS -> new ArtemisSprites(entities);
                case CURSOR -> ColonnadeSprites.byCursor(entities);
                case RECORDS -> ColonnadeSprites.byRecords(entities);
            };
        }
    }
}
