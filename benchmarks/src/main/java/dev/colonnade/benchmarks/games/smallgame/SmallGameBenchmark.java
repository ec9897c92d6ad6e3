package dev.colonnade.benchmarks.games.smallgame;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One tick of a game whose tables are so small that the cost of each system and table shows. {@code SmallGameWriter}
 * writes its 24 components, 40 archetypes and 60 systems during the build.
 */
@Warmup(iterations = 4, time = 1) // Even in a quick run: the JIT needs over a second for so many systems.
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SmallGameBenchmark extends GameBenchmark {
    @Param
    public Contender contender;

    @Param({"40", "500", "2000"})
    public int entities;

    @Override
    protected Simulation open() {
        return contender.open(entities);
    }

    public enum Contender {
        ARTEMIS,
        COLONNADE,
        BY_VALUE;

        public Simulation open(int entities) {
            return switch (this) {
                case ARTEMIS -> new ArtemisGame(entities);
                case COLONNADE -> new ColonnadeGame(entities, /* inline= */ true);
                case BY_VALUE -> new ColonnadeGame(entities, /* inline= */ false);
            };
        }
    }
}
