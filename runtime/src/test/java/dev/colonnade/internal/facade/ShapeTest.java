package dev.colonnade.internal.facade;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShapeTest {
    private static final int COMPONENTS = 18;

    @Test
    void aFamilyForgetsItsShapesOnceItHasTooMany() {
        Shape empty = Shape.empty(COMPONENTS);
        Shape early = empty.flipped(3);
        assertThat(empty.flipped(3)).isSameAs(early);

        // A Gray code, in which each flip gives a set that there has not been.
        Shape last = empty;
        for (int step = 1; step <= Shape.MOST_KEPT; step++) {
            last = last.flipped(Integer.numberOfTrailingZeros(step));
        }

        assertThat(empty.flipped(3)).isNotSameAs(early);
        assertThat(last.components).containsExactly(15, 16);
        assertThat(early.flipped(5).components).containsExactly(3, 5);
        assertThat(early.flipped(3)).isSameAs(empty);
    }
}
