package dev.colonnade.internal.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.internal.base.Hashes;
import dev.colonnade.internal.storage.EntityIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RowSorterTest {
    private record Row(long slot, long key) {}

    /** The keys that rows get. Each takes other paths through the sort. */
    enum Spread {
        FEW,
        INTS,
        LONGS,
        FLOATS,
        DOUBLES,
        /** The keys are too wide for an entry, and most differ only in the bits that it lacks. */
        CLUSTERS;

        long key(SplittableRandom random) {
            return switch (this) {
                case FEW -> random.nextInt(5);
                case INTS -> random.nextLong(1L << 32);
                case LONGS -> random.nextLong();
                case FLOATS -> RowSorter.keyOf((float) random.nextDouble(-1000, 1000));
                case DOUBLES -> RowSorter.keyOf(random.nextDouble(-1000, 1000));
                case CLUSTERS -> (random.nextLong(2000) * Hashes.GAMMA & -8) + random.nextInt(8);
            };
        }
    }

    private static final Comparator<Row> BY_KEY = (a, b) -> Long.compareUnsigned(a.key(), b.key());

    private final RowSorter sorter = new RowSorter();

    @ParameterizedTest
    @EnumSource
    void whateverChangesBetweenSortsTheOrderIsThatOfAStableSort(Spread spread) {
        for (int size : new int[] {0, 1, 2, 3, 33, 64, 65, 200, 1000, 5000}) {
            SplittableRandom random = new SplittableRandom(size);
            NavigableMap<Long, Long> keys = new TreeMap<>();
            for (int row = 0; row < size; row++) {
                keys.put(EntityIndex.slot(0, 1 + row % 3, row / 3), spread.key(random));
            }
            for (int frame = 0; frame < 60; frame++) {
                change(keys, spread, random);
                List<Row> rows = rowsOf(keys);
                add(rows);
                if (random.nextInt(10) == 0) {
                    // A key function threw, so this sort never came.
                    add(rows.subList(0, rows.size() / 2));
                    add(rows);
                }
                sorter.sort();
                if (random.nextInt(10) == 0) {
                    sorter.trim();
                }
                assertSorted(rows);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void rowsThatWereLeftInOrderAreSortedStablyAgain(Spread spread) {
        SplittableRandom random = new SplittableRandom(1);
        NavigableMap<Long, Long> keys = new TreeMap<>();
        LongStream.range(0, 5000).forEach(slot -> keys.put(slot, spread.key(random)));
        for (int frame = 0; frame < 60; frame++) {
            List<Row> rows = rowsOf(keys);
            add(rows);
            sorter.sortAsAdded();
            assertSorted(rows);

            keys.clear();
            rows.stream().sorted(BY_KEY).forEach(row -> keys.put((long) keys.size(), row.key()));
            change(keys, spread, random);
        }
    }

    @Test
    void doublesHaveKeysInTheOrderOfCompare() {
        double[] edges = {
            0,
            Double.MIN_VALUE,
            Double.MIN_NORMAL,
            Float.MIN_VALUE,
            1,
            Math.nextUp(1.0),
            Double.MAX_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NaN,
            Double.longBitsToDouble(-1)
        };
        double[] values = DoubleStream.of(edges)
                .flatMap(edge -> DoubleStream.of(edge, -edge))
                .toArray();
        for (double first : values) {
            for (double second : values) {
                assertThat(Integer.signum(Long.compareUnsigned(RowSorter.keyOf(first), RowSorter.keyOf(second))))
                        .as("%s and %s", first, second)
                        .isEqualTo(Integer.signum(Double.compare(first, second)));
            }
        }
    }

    private static void change(NavigableMap<Long, Long> keys, Spread spread, SplittableRandom random) {
        List<Row> ranked = rowsOf(keys).stream().sorted(BY_KEY).toList();
        List<Long> dealt = new ArrayList<>(ranked.stream().map(Row::key).toList());
        int size = dealt.size();
        switch (random.nextInt(12)) {
            case 0 -> Collections.reverse(dealt);
            case 1 -> Collections.shuffle(dealt, new Random(random.nextLong()));
            case 2 -> Collections.rotate(dealt, random.nextInt(-100, 100));
            case 3, 4 -> dealt.replaceAll(key -> random.nextInt(30) == 0 ? spread.key(random) : key);
            default -> {
                int reach = 1 << random.nextInt(7);
                int gap = 1 << random.nextInt(6);
                for (int rank = 0; rank < size; rank += gap) {
                    Collections.swap(dealt, rank, Math.min(size - 1, rank + random.nextInt(reach)));
                }
            }
        }
        for (int rank = 0; rank < size; rank++) {
            keys.put(ranked.get(rank).slot(), dealt.get(rank));
        }
        if (random.nextInt(3) == 0) {
            keys.keySet().removeIf(slot -> random.nextInt(40) == 0);
            for (int i = random.nextInt(size / 20 + 2); i > 0; i--) {
                keys.put(EntityIndex.slot(0, random.nextInt(1, 5), random.nextInt(size + 1)), spread.key(random));
            }
        }
    }

    private static List<Row> rowsOf(NavigableMap<Long, Long> keys) {
        return keys.entrySet().stream()
                .map(entry -> new Row(entry.getKey(), entry.getValue()))
                .toList();
    }

    private void add(List<Row> rows) {
        sorter.clear(rows.size());
        rows.forEach(row -> sorter.setKey(sorter.add(row.slot(), 1), row.key()));
    }

    private void assertSorted(List<Row> rows) {
        assertThat(IntStream.range(0, sorter.size()).mapToLong(sorter::slot).toArray())
                .isEqualTo(rows.stream().sorted(BY_KEY).mapToLong(Row::slot).toArray());
    }
}
