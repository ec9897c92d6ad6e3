package dev.colonnade.benchmarks.games.tags;

import dev.colonnade.benchmarks.games.GameBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Each tick, 27 systems filter on one or two tags. Then three more each flip a tag on one entity in 64.
 * {@code TagsWriter} writes the systems during the build.
 */
@Warmup(iterations = 4, time = 1) // Even in a quick run: the JIT needs over a second for so many systems.
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class TagsBenchmark extends GameBenchmark {
    @Param
    public Contender contender;

    /** Without the flips, only the cost of filtering is left. */
    @Param({"true", "false"})
    public boolean flips;

    @Param("10000")
    public int entities;

    @Override
    protected Simulation open() {
        return contender.open(flips, entities);
    }

    public enum Contender {
        BIT_SETS,
        ARTEMIS,
        /** Each set of tags has a table, of which there can be 1,024. */
        PLAIN,
        SPARSE;

        public Simulation open(boolean flips, int entities) {
            return switch (this) {
                case BIT_SETS -> new BitSetTags(flips, entities);
                case ARTEMIS -> new ArtemisTags(flips, entities);
                case PLAIN -> ColonnadeTags.plain(flips, entities);
                case SPARSE -> ColonnadeTags.sparse(flips, entities);
            };
        }
    }
}
