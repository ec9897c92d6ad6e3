package dev.colonnade.worlds.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.worlds.sparse.Forest.Burning;
import dev.colonnade.worlds.sparse.Forest.Place;
import dev.colonnade.worlds.sparse.Forest.Rock;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Works out a checksum by the rules of docs/formats.md, since logs depend on them. */
class SparseChecksumTest {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    @Test
    void aSparseComponentCountsByItsBitsAndItsRuns() {
        try (ForestWorld world = ForestWorld.builder().seed(7).build()) {
            world.spawnRock(70, x -> new Rock(new Place(x)));
            List<Entity> rocks = world.entities();
            Forest.give(world, rocks, x -> x == 1 || x == 63 || x == 64, x -> new Burning(100 + x));

            long places = fold(
                    name("Place"),
                    fold(name("x"), column(LongStream.range(0, 70).toArray())));
            long runs = fold(1, column(101)) + fold(63, column(163, 164));
            long fires = fold(name("Burning"), column(1L << 1 | 1L << 63, 1) + fold(name("seconds"), runs));
            long ids = column(rocks.stream().mapToLong(Entity::id).toArray());

            assertThat(world.checksum()).isEqualTo(fold(0, 7, 0, 0, 0, 0, fold(0, 71), 0, ids, places + fires, 0));
        }
    }

    private static long fold(long start, long... values) {
        return LongStream.of(values).reduce(start, (hash, value) -> mix((hash + GAMMA) ^ value));
    }

    private static long column(long... cells) {
        return IntStream.range(0, cells.length)
                .mapToLong(i -> mix(cells[i] + (i + 1) * GAMMA))
                .sum();
    }

    private static long name(String text) {
        return text.chars().asLongStream().reduce(0xCBF29CE484222325L, (hash, unit) -> (hash ^ unit) * 0x100000001B3L);
    }

    private static long mix(long z) {
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }
}
