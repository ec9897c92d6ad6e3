package dev.colonnade.internal.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.internal.base.Hashes;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderRepairTest {
    private static final int COUNT = 10_000;

    @Test
    void neighboursThatSwappedAreRepaired() {
        assertRepaired(i -> i ^ 1);
    }

    @Test
    void aFewNumbersFarFromTheirPlacesAreRepaired() {
        assertRepaired(i -> i % 100 == 0 ? COUNT - 100 - i : i);
    }

    @Test
    void aReversedOrAShuffledOrderIsLeftToTheRadixSort() {
        assertThat(repair(numbers(i -> COUNT - i))).isFalse();
        assertThat(repair(numbers(i -> Hashes.mix(i) >>> 1))).isFalse();
    }

    private static void assertRepaired(IntToLongFunction number) {
        long[] values = numbers(number);

        assertThat(repair(values)).isTrue();
        assertThat(values).isEqualTo(numbers(i -> i));
    }

    private static long[] numbers(IntToLongFunction number) {
        return IntStream.range(0, COUNT).mapToLong(number).toArray();
    }

    private static boolean repair(long[] values) {
        RadixSort radix = new RadixSort();
        OrderRepair repair = new OrderRepair(radix);
        radix.makeRoom(COUNT);
        repair.makeRoom(COUNT);
        long descents =
                IntStream.range(1, COUNT).filter(i -> values[i] < values[i - 1]).count();
        return repair.sort(values, new long[COUNT], COUNT, (int) descents, 3);
    }
}
