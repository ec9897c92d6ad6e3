package dev.colonnade.worlds.indexes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Indexes that are large enough to be regrouped in bulk, against a scan of the rows. */
class ManyKeysTest {
    private static final int SIDE = 24;

    record Square(int x, int y) {}

    record Chunk(long x, long y, byte level) {}

    @Component
    record Site(@Indexed Square square, @Indexed Chunk chunk) {}

    @Component
    record Mounted() {}

    @Sparse
    @Component
    record Resting() {}

    @Archetype
    record Nomad(Site site) {}

    /** One nomad in {@code share} moves. */
    @Resource
    record Unrest(int share, int salt) {}

    static final class Walks {
        @System
        @Without(Resting.class)
        static Site walk(Entity self, Site site, Unrest unrest) {
            SplittableRandom random = new SplittableRandom(self.id() * 1000 + unrest.salt());
            return random.nextInt(unrest.share()) == 0 ? site(random.nextInt(SIDE * SIDE)) : site;
        }
    }

    @World(systems = Walks.class, archetypes = Nomad.class, components = Mounted.class)
    interface Plain {}

    private final PlainWorld world = PlainWorld.builder().set(new Unrest(1, 0)).build();

    @AfterEach
    void close() {
        world.close();
    }

    private static Site site(int number) {
        int x = number % SIDE - SIDE / 2;
        int y = number / SIDE - SIDE / 2;
        return new Site(new Square(x, y), new Chunk(x / 8, y / 8, (byte) (x & 1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void resultsAreThoseOfAScanInOrderOfId(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        world.spawnNomad(500 * seed, i -> new Nomad(site(random.nextInt(SIDE * SIDE))));
        Snapshot start = world.snapshot();
        for (int step = 0; step < 150; step++) {
            List<Entity> some = world.entities().stream()
                    .filter(entity -> random.nextInt(10) == 0)
                    .toList();
            switch (random.nextInt(12)) {
                case 0 -> some.forEach(world::despawn);
                case 1 -> world.spawnNomad(random.nextInt(400), i -> new Nomad(site(random.nextInt(SIDE * SIDE))));
                case 2 -> some.forEach(entity -> world.entity(entity).set(site(random.nextInt(SIDE))));
                case 3 -> some.forEach(entity -> world.entity(entity).add(new Mounted()));
                case 4 -> some.forEach(entity -> world.entity(entity).add(new Resting()));
                case 5 -> world.trimToSize();
                case 6 -> world.restore(start);
                default -> {
                    world.set(new Unrest(1 << random.nextInt(8), step));
                    world.tick(1);
                }
            }
            world.update();
            // A read finishes a regrouping, so some changes must follow one that is not finished.
            if (random.nextBoolean()) {
                assertAsScanned(Site::square, world.siteIndex()::bySquare);
                assertAsScanned(Site::chunk, world.siteIndex()::byChunk);
            }
        }
    }

    private <K> void assertAsScanned(Function<Site, K> field, Function<K, List<Entity>> index) {
        Map<K, List<Entity>> owners = world.entities().stream()
                .sorted(Comparator.comparingLong(Entity::id))
                .collect(Collectors.groupingBy(
                        entity -> field.apply(world.lookup(Site.class).get(entity))));
        for (int number = 0; number < SIDE * SIDE; number++) {
            K key = field.apply(site(number));
            assertThat(index.apply(key)).isEqualTo(owners.getOrDefault(key, List.of()));
        }
    }
}
