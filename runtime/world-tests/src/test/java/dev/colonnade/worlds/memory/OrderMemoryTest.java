package dev.colonnade.worlds.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphStats;

/** What indexes, sorted cursors and sorted rows allocate and keep. */
@Tag("slow")
class OrderMemoryTest {
    private static final int CROWD = 20_000;

    record Plot(int x, int y) {}

    @Component
    record Stand(@Indexed Plot plot) {}

    @Component
    record Banner(@Indexed String text) {}

    @Component
    record Rank(long value, boolean moves) {}

    @Archetype
    record Marcher(Stand stand, Banner banner, Rank rank) {}

    @View
    record Ranked(Rank rank) {}

    static final class March {
        @System
        static void step(StandMut stand, RankMut rank) {
            if (rank.moves()) {
                stand.plotX(stand.plotX() + 1 & 63);
                rank.value(rank.value() * 6364136223846793005L + 1);
            }
        }

        @System
        @SortsRows
        static long line(RankRef rank) {
            return rank.value();
        }
    }

    @World(systems = March.class, archetypes = Marcher.class, views = Ranked.class)
    interface Parade {}

    private final ParadeWorld world = ParadeWorld.builder().build();

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 32, CROWD})
    void movingAndSortingMakeNoGarbage(int share) {
        spawnCrowd(share);
        RankedQuery query = world.rankedQuery();

        Allocation.assertNone(() -> {
            world.tick(1);
            query.cursor().sortByLong(row -> row.rank().value());
        });

        List<Long> ranks = new ArrayList<>();
        query.forEach(row -> ranks.add(row.rank().value()));
        assertThat(ranks).hasSize(CROWD).isSorted();
    }

    @Test
    void trimmingLeavesLittleMoreThanTheIdsOfACrowd() {
        long empty = footprint();
        spawnCrowd(1);
        assertThat(world.standIndex().byPlot(new Plot(1, 0))).hasSize(1);

        leaveTen();

        assertThat(footprint() - empty).isLessThan(12L * CROWD);
        assertThat(world.standIndex().byPlot(new Plot(1, 0))).hasSize(1);
        assertThat(world.bannerIndex().byText("1")).hasSize(1);
    }

    @Test
    void trimmingHandsBackTheOrderOfACrowdEvenIfItsWalkWasLeftUnfinished() {
        long empty = footprint();
        spawnCrowd(1);
        RankedCursor cursor = world.rankedQuery().cursor();
        assertThat(cursor.sortByLong(row -> row.rank().value()).next()).isTrue();

        leaveTen();

        // Until it next moves, a cursor holds the columns that it was on.
        assertThat(cursor.moveTo(world.entities().get(0))).isTrue();
        assertThat(footprint() - empty).isLessThan(12L * CROWD);
    }

    /** One marcher in {@code share} moves each tick. */
    private void spawnCrowd(int share) {
        world.spawnMarcher(
                CROWD,
                i -> new Marcher(
                        new Stand(new Plot(i & 63, i >> 6)),
                        new Banner(Integer.toString(i)),
                        new Rank(i, i % share == 0)));
    }

    private void leaveTen() {
        world.entities().stream().skip(10).forEach(world::despawn);
        world.update();
        world.trimToSize();
    }

    /** Returns the bytes that the world holds. */
    private long footprint() {
        return GraphStats.parseInstance(world).totalSize();
    }
}
