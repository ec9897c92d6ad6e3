package dev.colonnade.benchmarks.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.games.events.EventsBenchmark;
import dev.colonnade.benchmarks.games.fat.FatBenchmark;
import dev.colonnade.benchmarks.games.fat.Order;
import dev.colonnade.benchmarks.games.index.IndexBenchmark;
import dev.colonnade.benchmarks.games.index.Movers;
import dev.colonnade.benchmarks.games.smallgame.SmallGameBenchmark;
import dev.colonnade.benchmarks.games.sorted.SortedBenchmark;
import dev.colonnade.benchmarks.games.tags.TagsBenchmark;
import dev.colonnade.benchmarks.games.tree.TreeBenchmark;
import dev.colonnade.benchmarks.model.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The contenders of each workload must reach the same values, bit for bit. */
class SameGameTest {
    private static final int ENTITIES = 1000;

    /** Enough for every cycle to come round. The longest is a reset in the small game, after 81 ticks. */
    private static final int TICKS = 90;

    @ParameterizedTest
    @EnumSource
    void fatEntitiesAreHurtAlike(Order order) {
        assertAgree(FatBenchmark.Contender.values(), contender -> contender.open(order, ENTITIES), 0, 1, TICKS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tagsSelectTheSameMobs(boolean flips) {
        assertAgree(TagsBenchmark.Contender.values(), contender -> contender.open(flips, ENTITIES), 0, 1, TICKS);
    }

    /** There are enough entities that many cells have several, and that the cells asked for are not all empty. */
    @ParameterizedTest
    @EnumSource
    void cellsHaveTheSameMembers(Movers movers) {
        assertAgree(IndexBenchmark.Contender.values(), contender -> contender.open(movers, 20_000), 0, 20);
    }

    /** One tick settles every transform only if parents go first, and later ticks would hide a wrong order. */
    @Test
    void transformsReachTheLeavesInOneTick() {
        assertAgree(TreeBenchmark.Contender.values(), contender -> contender.open(ENTITIES), 0, 1);
    }

    @Test
    void hitsReachTheSameTargets() {
        assertAgree(EventsBenchmark.Contender.values(), contender -> contender.open(ENTITIES), 0, 1, TICKS);
    }

    @Test
    void smallGamesPlayAlike() {
        assertAgree(SmallGameBenchmark.Contender.values(), contender -> contender.open(100), 0, 1, TICKS);
    }

    @Test
    void spritesAreDrawnInTheSameOrder() {
        assertAgree(SortedBenchmark.Contender.values(), contender -> contender.open(ENTITIES), 0, 1, 2, TICKS);
    }

    /** Compares digests after each of these many ticks. They must also change, or doing nothing would pass. */
    private static <C> void assertAgree(C[] contenders, Function<C, Simulation> open, int... ticks) {
        List<Long> expected = hashes(open.apply(contenders[0]), ticks);
        assertThat(expected).doesNotHaveDuplicates();
        for (int i = 1; i < contenders.length; i++) {
            assertThat(hashes(open.apply(contenders[i]), ticks))
                    .as("%s against %s", contenders[i], contenders[0])
                    .isEqualTo(expected);
        }
    }

    private static List<Long> hashes(Simulation simulation, int... ticks) {
        try (simulation) {
            List<Long> hashes = new ArrayList<>();
            int done = 0;
            for (int until : ticks) {
                for (; done < until; done++) {
                    simulation.tick();
                }
                hashes.add(simulation.digest().hash());
            }
            return hashes;
        }
    }
}
