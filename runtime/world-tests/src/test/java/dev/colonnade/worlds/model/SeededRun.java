package dev.colonnade.worlds.model;

import dev.colonnade.worlds.SparseVariant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** One run of the model test, for a {@link SparseVariant} to call. */
final class SeededRun {
    void run(long seed, int length, int threads) {
        Random random = new Random(seed);
        List<Step> steps = Stream.generate(() -> new Step(Operations.ALL.pick(random), random.nextLong()))
                .limit(length)
                .toList();
        try (Trial trial = new Trial(seed, threads, threads > 1 || seed % 3 == 0)) {
            trial.run(steps);
        }
    }
}
