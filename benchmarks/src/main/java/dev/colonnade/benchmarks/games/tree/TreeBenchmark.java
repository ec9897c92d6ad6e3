package dev.colonnade.benchmarks.games.tree;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;

/** Each tick computes every node's global transform from its parent's and its own local one. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class TreeBenchmark extends GameBenchmark {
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
        /** The system also visits the roots. */
        OPTIONAL_PARENT,
        REQUIRED_PARENT;

        public Simulation open(int entities) {
            return switch (this) {
                case ARRAYS -> new ArrayTree(entities);
                case ARTEMIS -> new ArtemisTree(entities);
                case OPTIONAL_PARENT -> new ColonnadeTree(/* parentIsOptional= */ true, entities);
                case REQUIRED_PARENT -> new ColonnadeTree(/* parentIsOptional= */ false, entities);
            };
        }
    }
}
