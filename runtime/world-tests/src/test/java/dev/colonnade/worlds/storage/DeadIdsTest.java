package dev.colonnade.worlds.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds in which far more entities have died than live. */
@Tag("slow")
class DeadIdsTest {
    @Component
    record Age(int years) {}

    @Archetype
    record Mayfly(Age age) {}

    @World(archetypes = Mayfly.class)
    interface Pond {}

    private static PondWorld tenLeftOf(int dead, boolean shuffled) {
        PondWorld world = PondWorld.builder().build();
        world.spawnMayfly(dead + 10, i -> new Mayfly(new Age(i)));
        List<Entity> all = new ArrayList<>(world.entities());
        if (shuffled) {
            Collections.shuffle(all, new Random(1));
        }
        all.subList(0, dead).forEach(world::despawn);
        world.update();
        return world;
    }

    private static String save(PondWorld world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        return out.toString(UTF_8);
    }

    private static PondWorld load(PondWorld.Builder builder, String save) {
        PondWorld world = builder.build();
        world.load(new ByteArrayInputStream(save.getBytes(UTF_8)));
        return world;
    }

    private static void churn(PondWorld world, Random random) {
        for (int i = random.nextInt(4); i >= 0; i--) {
            world.despawn(world.mayflyTable().entity(random.nextInt(world.size())));
            world.spawn(new Mayfly(new Age(i)));
        }
        world.tick(1);
    }

    private static void assertRoundTrip(PondWorld world) {
        String save = save(world);
        PondWorld loaded = load(PondWorld.builder(), save);
        assertThat(loaded.checksum()).isEqualTo(world.checksum());
        assertThat(save(loaded).equals(save)).isTrue();
        assertThat(loaded.spawn()).isEqualTo(world.spawn());
    }

    @ParameterizedTest
    @CsvSource({"false, 1500", "true, 3400000"})
    void aMillionDeadIdsArePacked(boolean shuffled, int bytes) {
        PondWorld world = tenLeftOf(1_000_000, shuffled);
        assertThat(save(world).length()).isLessThan(bytes);
        assertRoundTrip(world);
    }

    @ParameterizedTest
    @CsvSource({"1024, 1", "1025, 2"})
    void aFewAreSavedAndLoggedAsInFormatOne(int dead, int format) {
        PondWorld world = tenLeftOf(dead, true);
        assertThat(save(world)).contains("\"format\": " + format);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        world.record(log, 1).close();
        assertThat(log.toString(UTF_8).contains("%016x".formatted(world.checksum())))
                .isEqualTo(format == 1);
    }

    /** The values are those of the first release. */
    @Test
    void theChecksumKeepsItsValue() {
        PondWorld world = tenLeftOf(5_000, true);
        assertThat(world.checksum()).isEqualTo(-7823635342993097175L);
        Random random = new Random(1);
        for (int tick = 0; tick < 20; tick++) {
            churn(world, random);
        }
        assertThat(world.checksum()).isEqualTo(-14134926633402974L);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyMixOfRunsAndGenerationsComesBack(int seed) {
        Random random = new Random(seed);
        PondWorld world = PondWorld.builder().build();
        for (int wave = 0; wave < 6; wave++) {
            world.spawnMayfly(1_100 + random.nextInt(9_000), i -> new Mayfly(new Age(i)));
            List<Entity> all = new ArrayList<>(world.entities());
            for (int from = 0, to; from < all.size(); from = to) {
                to = Math.min(all.size(), from + 1 + random.nextInt(random.nextBoolean() ? 130 : 3_000));
                switch (random.nextInt(3)) {
                    case 0 -> Collections.shuffle(all.subList(from, to), random);
                    case 1 -> Collections.reverse(all.subList(from, to));
                    default -> {}
                }
            }
            int stride = 1 + random.nextInt(2);
            for (int i = 0; i < all.size(); i += stride) {
                world.despawn(all.get(i));
            }
            world.update();
            assertRoundTrip(world);
        }
    }

    @Test
    void manyRetiredIndexesArePacked() {
        String edited = save(tenLeftOf(3, false)).replace("\"nextIndex\": 14", "\"nextIndex\": 60000");
        PondWorld world = load(PondWorld.builder(), edited);
        assertThat(save(world)).contains("\"format\": 2", "\"count\": 59986").hasSizeLessThan(1_500);
        assertRoundTrip(world);
    }

    @Test
    void aLogWithRollbacksReplaysInAWorldThatWasLoaded() {
        PondWorld world = tenLeftOf(20_000, true);
        PondWorld other = load(PondWorld.builder(), save(world));
        Random random = new Random(1);
        Snapshot snapshot = world.snapshot();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Recording recording = world.record(log, 1);
        for (int tick = 1; tick <= 100; tick++) {
            churn(world, random);
            if (tick % 20 == 5) {
                world.snapshot(snapshot);
            } else if (tick % 20 == 10) {
                world.restore(snapshot);
            }
        }
        recording.close();

        ReplayReport report = other.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);

        assertThat(report.ending()).isEqualTo(ReplayReport.Ending.COMPLETE);
        assertThat(other.checksum()).isEqualTo(world.checksum());
    }

    @Test
    void aLogTellsApartWorldsThatDifferOnlyDeepInTheirFreeIds() {
        List<PondWorld> worlds = List.of(tenLeftOf(0, false), tenLeftOf(0, false));
        for (PondWorld world : worlds) {
            world.spawnMayfly(5_000, i -> new Mayfly(new Age(i)));
            List<Entity> dying = new ArrayList<>(world.entities().subList(10, 5_010));
            Collections.swap(dying, 0, worlds.indexOf(world));
            dying.forEach(world::despawn);
            world.update();
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        worlds.get(0).record(log, 1).close();

        assertThatThrownBy(() -> worlds.get(1).replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE))
                .hasMessageContaining("another state");
    }

    @Test
    void rollbackAllocatesNothingForTheIds() {
        PondWorld world = tenLeftOf(100_000, true);
        Snapshot[] ring = {world.snapshot(), world.snapshot(), world.snapshot()};
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Random random = new Random(1);
        int ticksThatAllocated = 0;
        for (int tick = 0; tick < 300; tick++) {
            world.despawn(world.mayflyTable().entity(random.nextInt(10)));
            world.spawn(new Mayfly(new Age(tick)));
            world.tick(1);
            long before = threads.getCurrentThreadAllocatedBytes();
            world.snapshot(ring[tick % 3]);
            if (tick % 5 == 0) {
                world.restore(ring[(tick + 1) % 3]);
            }
            ticksThatAllocated += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        assertThat(ticksThatAllocated).as("while classes load").isLessThan(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "count": 2048       | "count": 2047       | damaged: "bits" has 4096 digits in place of 4094
            "bits": ".          | "bits": "!          | damaged: character 1 of "bits" is not a Base64 digit
            "bits": "....       | "bits": "AAAA       | damaged: they do not match their "check"
            "generation": 1     | "generation": 2     | damaged: they do not match their "check"
            "indexBits": 12     | "indexBits": 64     | indexBits
            , "check": [0-9]+   | ''                  | check
            "count"             | "amount"            | amount
            ([{]"count".*),\\n  | $1,$1,              | is a duplicate
            """)
    void aDamagedPackIsNamed(String found, String put, String message) {
        String damaged = save(tenLeftOf(3_000, true)).replaceFirst(found, put);
        assertThatThrownBy(() -> load(PondWorld.builder(), damaged))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("freeIds[", message);
    }

    @Test
    void aSmallFileCannotAskForMoreIdsThanTheLimit() {
        String save = save(tenLeftOf(1_000_000, false));
        PondWorld.Builder builder = PondWorld.builder().entityLimit(999_999);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThatThrownBy(() -> load(builder, save)).hasMessageContaining("entityLimit");

        long before = threads.getCurrentThreadAllocatedBytes();
        assertThatThrownBy(() -> load(builder, save)).hasMessageContaining("entityLimit");
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1_000_000);
    }
}
