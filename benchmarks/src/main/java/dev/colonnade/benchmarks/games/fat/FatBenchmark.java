package dev.colonnade.benchmarks.games.fat;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;

/** Each tick, a twentieth of the entities gain a tag and as many lose it. A system then hurts those that have it. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class FatBenchmark extends GameBenchmark {
    @Param
    public Contender contender;

    @Param
    public Order order;

    @Param("100000")
    public int entities;

    @Override
    protected Simulation open() {
        return contender.open(order, entities);
    }

    public enum Contender {
        ARTEMIS,
        /** A flip moves the entity to another table. */
        PLAIN,
        SPARSE,
        /** The entities have four fields, not forty. */
        SPARSE_THIN;

        public Simulation open(Order order, int entities) {
            return switch (this) {
                case ARTEMIS -> new ArtemisFat(order, entities);
                case PLAIN -> new PlainFat(order, entities);
                case SPARSE -> SparseFat.fat(order, entities);
                case SPARSE_THIN -> SparseFat.thin(order, entities);
            };
        }
    }
}
