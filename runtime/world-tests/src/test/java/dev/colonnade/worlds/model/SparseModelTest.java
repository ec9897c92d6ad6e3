package dev.colonnade.worlds.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.colonnade.internal.schedule.LoopKind;
import dev.colonnade.worlds.SparseVariant;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The model test again, with components made {@code @Sparse}. The model changes only in where it keeps their rows. */
@Tag("slow")
class SparseModelTest {
    private static final int STEPS = 500;
    private static final long SEED = Long.getLong("colonnade.seed", 1);

    @Test
    void aWorldWithSparseComponentsAgreesWithTheModel(@TempDir Path folder) throws Exception {
        check(Set.of("Frozen", "Heat", "Health", "Label", "Target"), SEED, 3_500, folder);
    }

    @Test
    void soDoesOneWithNoneAndVectorLoops(@TempDir Path folder) throws Exception {
        check(Set.of(), SEED, 7_000, folder);

        assertThat(folder.resolve("dev/colonnade/worlds/modelvariant/MotionLoops$Vectors.class"))
                .exists();
    }

    @Test
    void aVectorLoopIsReportedOnlyWhileItIsInUse(@TempDir Path folder) throws Exception {
        String test = "theKindIsThatOfTheLoopThatRuns";
        try (SparseVariant variant = new SparseVariant("model", Set.of(), Set.of("LoopKindTest"), folder)) {
            variant.run("LoopKindTest", test, true, true, LoopKind.VECTORISED);
            variant.run("LoopKindTest", test, true, false, LoopKind.VECTORS_UNUSED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void soDoesOneWithAnyOthers(int variant, @TempDir Path folder) throws Exception {
        long seed = 1000 * SEED + variant;
        SplittableRandom random = new SplittableRandom(seed);
        // Velocity is taken as columns. Label and Traits share an archetype, which must not end up like another.
        Set<String> sparse = new TreeSet<>(List.of(random.nextBoolean() ? "Label" : "Traits"));
        Stream.of("Frozen", "Heat", "Health", "Position", "Target")
                .filter(unused -> random.nextBoolean())
                .forEach(sparse::add);
        if (sparse.containsAll(Set.of("Heat", "Health", "Position", "Target"))) {
            sparse.remove("Target");
        }
        check(sparse, 1000 * seed, 8_000, folder);
    }

    private static void check(Set<String> sparse, long firstSeed, int operations, Path folder) throws Exception {
        int[] threads = {1, 2, 1, 1, 3, 1, 8};
        try (SparseVariant variant = new SparseVariant("model", sparse, Set.of(), folder)) {
            for (int run = 0; run < Integer.getInteger("colonnade.operations", operations) / STEPS; run++) {
                long seed = firstSeed + run;
                int count = threads[run % threads.length];
                assertThatCode(() -> variant.run("SeededRun", "run", seed, STEPS, count))
                        .as("Seed %d with %s sparse", seed, sparse)
                        .doesNotThrowAnyException();
            }
        }
    }
}
