package dev.colonnade.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cells of a grid collide under the usual hashes, so that a lookup would cost more the larger the grid is. */
class GridKeysTest {
    @ParameterizedTest
    @ValueSource(ints = {100, 316, 500})
    void aPackedKeyIsFoundInFewerThanTwoProbes(int side) {
        assertThat(probes(side, 1, (x, y) -> new long[] {KeyLayout.join(x, y)})).isLessThan(2);
        assertThat(probes(side, 1, (x, y) -> new long[] {(long) x << 32 | y})).isLessThan(2);
        assertThat(probes(side, 1, (x, y) ->
                        new long[] {KeyLayout.join(CellBits.of((float) x), CellBits.of((float) y))}))
                .isLessThan(2);
        assertThat(probes(side, 2, (x, y) -> new long[] {x, y})).isLessThan(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 316, 500})
    void aKeyWithAnObjectIsFoundInAChainOfFewerThanThree(int side) {
        assertThat(chain(side, (x, y) -> new Object[] {"cave", x, y})).isLessThan(3);
        assertThat(chain(side, (x, y) -> new Object[] {"cave", (long) x << 32 | y}))
                .isLessThan(3);
    }

    /** Returns how many slots the search for a cell reads, on average. */
    private static double probes(int side, int words, BiFunction<Integer, Integer, long[]> key) {
        FiledKeys keys = new FiledKeys(words);
        KeyTable table = new KeyTable(keys);
        int cells = side * side;
        for (int cell = 0; cell < cells; cell++) {
            long[][] block = LongStream.of(key.apply(cell % side, cell / side))
                    .mapToObj(word -> new long[] {word})
                    .toArray(long[][]::new);
            keys.put(cell + 1, block, 0);
            table.link(cell + 1);
        }
        long probes = 0;
        for (int index = 1; index <= cells; index++) {
            long hash = keys.hash(index);
            int slot = table.first(hash);
            while (table.head(slot) != index) {
                slot = table.next(slot);
            }
            probes += 1 + Math.floorMod(slot - table.home(hash), table.capacity());
        }
        return (double) probes / cells;
    }

    /** Returns how many buckets the search for a cell passes, on average. */
    private static double chain(int side, BiFunction<Integer, Integer, Object[]> key) {
        BucketTable table = new BucketTable();
        int[] hashes = new int[side * side];
        for (int cell = 0; cell < hashes.length; cell++) {
            Object[] cells = key.apply(cell % side, cell / side);
            hashes[cell] = Keys.hash(cells);
            table.add(new Bucket(cells, cells, hashes[cell]));
        }
        long passed = 0;
        for (int hash : hashes) {
            for (Bucket bucket = table.chainOf(hash); bucket != null; bucket = bucket.next) {
                passed++;
            }
        }
        return (double) passed / hashes.length;
    }
}
