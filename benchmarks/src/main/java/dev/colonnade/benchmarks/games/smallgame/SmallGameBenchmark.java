package dev.colonnade.benchmarks.games.smallgame;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;

/** One tick of a game whose tables are so small that the cost of each system and table shows. {@code SmallGameWriter} writes its components, archetypes and systems during the build. */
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
        COLONNADE;

        public Simulation open(int entities) {
            return switch (this) {
                case ARTEMIS -> new ArtemisGame(entities);
                case COLONNADE -> new ColonnadeGame(entities);
            };
        }
    }
}
