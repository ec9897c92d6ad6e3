package dev.colonnade.internal.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForestTest {
    @Test
    void aDeepForestRefusesCyclesAndNothingElse() {
        Random random = new Random(1);
        int[] parents = new int[1500];
        Forest forest = new Forest();
        for (int node = 2; node < parents.length; node++) {
            parents[node] = node - 1;
            forest.attach(node, node - 1);
        }
        int refused = 0;
        for (int step = 0; step < 20_000; step++) {
            int child = 1 + random.nextInt(parents.length - 1);
            int parent = 1 + random.nextInt(parents.length - 1);
            if (liesIn(parents, child, parent)) {
                assertThatThrownBy(() -> forest.attach(child, parent)).hasMessageContaining("cycle");
                refused++;
            } else {
                forest.attach(child, parent);
                // Most moves are undone, since random links would soon make the forest shallow.
                parents[child] = random.nextInt(1000) == 0 ? parent : parents[child];
                forest.detach(child);
                if (parents[child] != 0) {
                    forest.attach(child, parents[child]);
                }
            }
        }
        assertThat(refused).isBetween(2_000, 18_000);
    }

    private static boolean liesIn(int[] parents, int root, int node) {
        int at = node;
        while (at != 0 && at != root) {
            at = parents[at];
        }
        return at == root;
    }

    @Test
    void aCopyHasTheLinksOfItsSourceAndNoneOfItsOwn() {
        Random random = new Random(2);
        Forest copy = new Forest();
        for (int round = 0; round < 100; round++) {
            int[] parents = new int[2 + random.nextInt(20_000)];
            Forest source = new Forest();
            for (int link = random.nextInt(1 << random.nextInt(12)); link > 0; link--) {
                int child = 1 + random.nextInt(parents.length - 1);
                parents[child] = random.nextInt(4) == 0 ? 0 : random.nextInt(child);
                source.detach(child);
                if (parents[child] != 0) {
                    source.attach(child, parents[child]);
                }
            }
            if (round % 3 == 0) {
                source.trim();
                copy.trim();
            }

            copy.copyFrom(source);

            assertThat(IntStream.range(0, 20_001)
                            .map(node -> (int) copy.parent(node))
                            .toArray())
                    .isEqualTo(Arrays.copyOf(parents, 20_001));
            assertThat(Arrays.stream(copy.parentsFirst(), 0, copy.size())
                            .sorted()
                            .toArray())
                    .isEqualTo(IntStream.range(0, parents.length)
                            .filter(node -> parents[node] != 0)
                            .asLongStream()
                            .toArray());
        }
    }
}
