package dev.colonnade.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowthTest {
    /** Exact doubling would make whole pages from each of these: an empty table, and round numbers to reserve. */
    @ParameterizedTest
    @ValueSource(ints = {0, 64, 1024})
    void steadyGrowthIsGeometricAndKeepsOffMultiplesOfAPage(int start) {
        for (int capacity = start; capacity < 1 << 24; ) {
            int grown = Growth.steady(capacity, capacity + 1);
            assertThat(grown).isBetween(capacity + Math.max(1, capacity / 2), Math.max(8, capacity * 9 / 4));
            assertThat(grown * Float.BYTES % 4096)
                    .as("the bytes of %d floats past a page", grown)
                    .isNotZero();
            capacity = grown;
        }
    }
}
