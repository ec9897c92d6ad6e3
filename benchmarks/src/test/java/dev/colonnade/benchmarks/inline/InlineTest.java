package dev.colonnade.benchmarks.inline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.benchmarks.inline.style.Style;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.benchmarks.vector.Flock;
import dev.colonnade.internal.Vectors;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InlineTest {
    /** No multiple of a vector's length. */
    private static final int ENTITIES = 1003;

    /** Enough for every mob to pass through every mode. */
    private static final int TICKS = 91;

    @ParameterizedTest
    @EnumSource
    void everyFormOfAStyleComputesTheSame(Style style) {
        long expected = after(TICKS, style.open(Form.BY_HAND, ENTITIES));

        assertThat(after(TICKS, style.open(Form.CALLED, ENTITIES))).isEqualTo(expected);
        assertThat(after(TICKS, style.open(Form.INLINED, ENTITIES))).isEqualTo(expected);
        assertThat(after(0, style.open(Form.BY_HAND, ENTITIES))).isNotEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource
    void everyFormOfAKernelComputesTheSame(Kernel kernel) {
        long expected = after(TICKS, kernel.open(Form.BY_HAND, ENTITIES));
        WorldSimulation vectors = (WorldSimulation) kernel.open(Form.INLINED, ENTITIES);
        Vectors.force(vectors.world());

        assertThat(after(TICKS, kernel.open(Form.CALLED, ENTITIES))).isEqualTo(expected);
        assertThat(after(TICKS, kernel.open(Form.INLINED, ENTITIES))).isEqualTo(expected);
        assertThat(after(TICKS, vectors)).isEqualTo(expected);
        assertThat(after(0, kernel.open(Form.BY_HAND, ENTITIES))).isNotEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Moving", "Decaying", "Accelerating", "Thinking", "Hurting", "Chasing"})
    void aStyleIsWhollyInlinedAsScalars(String systems) throws Exception {
        assertThat(accounts("annotations", "inline/style", systems))
                .isNotEmpty()
                .allSatisfy(account -> assertThat(account)
                        .startsWith("It is inlined, as a scalar loop.")
                        .doesNotContain("calls", "still makes"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Flying", "Returning", "Mutating"})
    void aKernelIsWhollyInlinedAsVectors(String systems) throws Exception {
        assertThat(accounts("vector", "vector", systems))
                .isNotEmpty()
                .containsOnly("It is inlined, as a vector loop and a scalar loop.");
    }

    /**
     * The fastest form runs about 200,000 ticks in a fork and the slowest about 3,000, and both must see the same work. By
     * tick 1,000 the flock has settled, and few birds still reach the speed limit.
     */
    @Test
    void theFlockStaysSettled() {
        int birds = 256;
        try (WorldSimulation flock = (WorldSimulation) Kernel.FLOCK.open(Form.INLINED, birds)) {
            EcsWorld world = flock.world();
            int done = 0;
            for (int ticks : List.of(1000, 10_000, 200_000)) {
                for (; done < ticks; done++) {
                    flock.tick();
                }
                int near = 0;
                for (Entity bird : world.entities()) {
                    Vec2 at = world.lookup(Flock.Place.class).get(bird).at();
                    Vec2 along = world.lookup(Flock.Speed.class).get(bird).along();
                    assertThat(List.of(at.x(), at.y(), along.x(), along.y()))
                            .allSatisfy(value -> assertThat(Math.abs(value)).isBetween(1e-10f, 200f));
                    near += at.minus(new Vec2(Flock.ROOST, Flock.ROOST)).length() < Flock.NEAR ? 1 : 0;
                }
                assertThat((double) near / birds)
                        .as("the share that turns round after %d ticks", ticks)
                        .isBetween(0.2, 0.4);
            }
        }
    }

    private static long after(int ticks, Simulation simulation) {
        try (simulation) {
            for (int i = 0; i < ticks; i++) {
                simulation.tick();
            }
            return simulation.digest().hash();
        }
    }

    /** Returns what the Javadoc of a class's generated loops says about each. */
    private static List<String> accounts(String root, String directory, String systems)
            throws IOException, URISyntaxException {
        Path classes = Path.of(
                Form.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        String source = Files.readString(classes.resolveSibling("generated-sources")
                .resolve(Path.of(root, "dev/colonnade/benchmarks", directory, systems + "Loops.java")));
        return Pattern.compile("<p>(It .*?)\\*/", Pattern.DOTALL)
                .matcher(source)
                .results()
                .map(match -> match.group(1).replaceAll("[\\s*]+", " ").strip())
                .toList();
    }
}
