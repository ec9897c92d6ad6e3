package dev.colonnade.worlds.sorting;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.ReplayReport;
import dev.colonnade.Rng;
import dev.colonnade.Snapshot;
import dev.colonnade.Spawner;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SortsRowsTest {
    /** A key that the sorting system refuses. */
    private static final long POISON = 666;

    @Component
    @Tracked
    record Cell(long key) {}

    @Component
    record Name(@Indexed String text) {}

    @Component
    record Heavy() {}

    @Component
    record Anchor() {}

    @Component
    @Sparse
    record Hurt(String by) {}

    @Component
    @Sparse
    record Pinned() {}

    @Archetype
    record Unit(Cell cell, Name name) {}

    @View
    record Placed(Entity entity, Cell cell) {}

    static final class Order {
        @System
        @SortsRows
        @Without({Anchor.class, Pinned.class})
        static long byCell(Cell cell) {
            if (cell.key() == POISON) {
                throw new IllegalStateException("poison");
            }
            return cell.key();
        }
    }

    static final class Onlooker {
        final List<String> visited = new ArrayList<>();
        final List<String> changed = new ArrayList<>();
        final List<String> children = new ArrayList<>();

        @System
        void visit(Name name) {
            visited.add(name.text());
        }

        @System
        @Changed(Cell.class)
        void notice(Name name) {
            changed.add(name.text());
        }

        @System
        void follow(Name name, @Parent Name parent) {
            children.add(name.text() + " of " + parent.text());
        }
    }

    static final class Drift {
        @System
        static Cell move(Cell cell, Rng rng) {
            return new Cell(rng.nextInt(100));
        }

        @System(every = 2)
        @SortsRows
        static int byCell(CellRef cell) {
            return (int) cell.key();
        }

        @System
        @Despawns
        static boolean fall(Cell cell) {
            return cell.key() == 0;
        }

        @System
        static void split(Cell cell, Name name, Spawner<Unit> units) {
            if (cell.key() == 1) {
                units.spawn(new Unit(cell, name));
            }
        }
    }

    static final class Painter {
        @System
        @SortsRows
        static long backToFront(Cell cell) {
            return -cell.key();
        }
    }

    @World(
            systems = {Order.class, Onlooker.class},
            archetypes = Unit.class,
            components = {Heavy.class, Hurt.class},
            views = Placed.class)
    interface Board {}

    @World(systems = Drift.class, archetypes = Unit.class, phases = @Phase(name = "draw", systems = Painter.class))
    interface Crowd {}

    private final Onlooker onlooker = new Onlooker();
    private final BoardWorld world = BoardWorld.builder(onlooker).build();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void laterSystemsSeeTheRowsInOrderOfTheirKeysAndEqualKeysAsTheyWere() {
        spawn(5, Long.MAX_VALUE, -1, 5, Long.MIN_VALUE, 0, -1);

        world.tick(1);

        assertThat(onlooker.visited).containsExactly("4", "2", "6", "5", "0", "3", "1");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64, 65, 3000})
    void idsValuesSparseValuesAndIndexesStayWithTheirEntities(int count) {
        long[] keys = new SplittableRandom(count).longs(count, -50, 50).toArray();
        List<Entity> units = spawn(keys);
        IntStream.range(0, count)
                .filter(i -> i % 3 == 0)
                .forEach(i -> world.entity(units.get(i)).add(new Hurt("trap " + i)));

        world.tick(1);

        assertThat(world.entities())
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(Comparator.comparingLong(i -> keys[i]))
                        .map(units::get)
                        .toList());
        for (int i = 0; i < count; i++) {
            Entity unit = units.get(i);
            assertThat(world.cellById().key(unit)).isEqualTo(keys[i]);
            assertThat(world.nameIndex().byText(String.valueOf(i))).containsExactly(unit);
            assertThat(world.hurtById().find(unit))
                    .isEqualTo(i % 3 == 0 ? Optional.of(new Hurt("trap " + i)) : Optional.empty());
        }
        assertThat(world.entity(world.spawn(unit(0, 0))).hasHurt()).isFalse();
    }

    @Test
    void eachTableIsSortedByItselfAndOnlyIfItMatches() {
        List<Entity> units = spawn(6, 5, 4, 3, 2, 1);
        units.subList(0, 2).forEach(unit -> world.entity(unit).add(new Anchor()));
        units.subList(2, 4).forEach(unit -> world.entity(unit).add(new Heavy()));

        world.tick(1);

        assertThat(onlooker.visited).containsExactly("5", "4", "0", "1", "3", "2");
    }

    @Test
    void rowsThatASparseFilterLeavesOutStayWhereTheyAre() {
        List<Entity> units = spawn(4, 9, 3, 2, 1);
        world.entity(units.get(1)).add(new Pinned());

        world.tick(1);

        assertThat(onlooker.visited).containsExactly("4", "1", "3", "2", "0");
    }

    @Test
    void changeMarksFollowTheirRowsAndSortingSetsNone() {
        List<Entity> units = spawn(1, 2, 3, 4);
        world.tick(1);
        onlooker.changed.clear();

        world.cellById().key(units.get(0), 9);
        world.tick(1);

        assertThat(onlooker.changed).containsExactly("0");
    }

    @Test
    void childrenFindTheirParentsInTheNewRows() {
        List<Entity> units = spawn(1, 2, 3);
        world.hierarchy().attach(units.get(1), units.get(0));
        world.tick(1);

        world.cellById().key(units.get(0), 9);
        world.tick(1);

        assertThat(onlooker.children).containsExactly("1 of 0", "1 of 0");
    }

    @Test
    void aCursorFromBeforeTheSortRefusesToGoOn() {
        spawn(2, 1);
        PlacedCursor cursor = world.placedQuery().cursor();
        cursor.next();

        world.tick(1);

        assertThatThrownBy(cursor::cell).isInstanceOf(ColonnadeException.class);
        assertRefused(cursor::next, "Placed");
    }

    @Test
    void aKeyThatThrowsMovesNoRowOfAnyTable() {
        List<Entity> units = spawn(3, 2, 1, POISON);
        Entity poisoned = units.get(3);
        world.entity(poisoned).add(new Heavy());

        SystemException failure = catchThrowableOfType(SystemException.class, () -> world.tick(1));

        assertThat(failure.system()).isEqualTo("Order.byCell");
        assertThat(failure.entity()).isEqualTo(poisoned);
        assertThat(world.entities()).isEqualTo(units);

        world.despawn(poisoned);
        world.tick(1);
        assertThat(onlooker.visited).containsExactly("2", "1", "0");
    }

    @Test
    void aSystemThatIsOffSortsNothing() {
        List<Entity> units = spawn(2, 1);
        world.systems().disable(BoardSystem.ORDER_BY_CELL);

        world.tick(1);

        assertThat(world.entities()).isEqualTo(units);
    }

    @Test
    void itWaitsForEarlierSystemsAndLaterOnesWaitForIt() {
        try (CrowdWorld crowd = crowd(1)) {
            assertThat(crowd.systems().get("Drift.byCell").after()).containsKey("Drift.move");
            assertThat(crowd.systems().get("Drift.byCell").splits()).isFalse();
            assertThat(crowd.systems().get("Drift.fall").after().get("Drift.byCell"))
                    .contains("row order");
        }
    }

    @ParameterizedTest
    @CsvSource({"2, split", "8, split", "1, tiled", "1, fused"})
    void everyWayOfRunningGivesTheSameWorld(int threads, String way) {
        try (CrowdWorld plain = crowd(1);
                CrowdWorld other = crowd(threads)) {
            switch (way) {
                case "tiled" -> Tuning.alwaysTile(other);
                case "fused" -> Tuning.alwaysFuse(other);
                default -> Tuning.alwaysParallel(other);
            }

            assertThat(play(other)).isEqualTo(play(plain));
        }
    }

    @Test
    void aRollbackGivesTheOldOrderAndTheSameFuture() {
        try (CrowdWorld crowd = crowd(1)) {
            crowd.tick(1);
            List<Entity> order = crowd.entities();
            Snapshot before = crowd.snapshot();
            List<Long> future = play(crowd);

            crowd.restore(before);

            assertThat(crowd.entities()).isEqualTo(order);
            assertThat(play(crowd)).isEqualTo(future);
        }
    }

    @Test
    void aReplaySortsAgainAlsoInADrawPhase() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (CrowdWorld played = crowd(1);
                CrowdWorld replayed = crowd(2)) {
            Recording recording = played.record(log, 1);
            play(played);
            recording.close();

            ReplayReport report = replayed.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);

            assertThat(report.ending()).isEqualTo(ReplayReport.Ending.COMPLETE);
            assertThat(replayed.entities()).isEqualTo(played.entities());
            assertThat(replayed.entities())
                    .map(unit -> -replayed.cellById().key(unit))
                    .isSorted();
        }
    }

    private static CrowdWorld crowd(int threads) {
        CrowdWorld crowd = CrowdWorld.builder().threads(threads).build();
        crowd.spawnUnit(2000, i -> unit(i, 0));
        return crowd;
    }

    /** Returns the checksum of each frame. */
    private static List<Long> play(CrowdWorld crowd) {
        List<Long> checksums = new ArrayList<>();
        for (int frame = 1; frame <= 6; frame++) {
            crowd.tick(1);
            if (frame % 3 == 0) {
                crowd.draw(1);
            }
            checksums.add(crowd.checksum());
        }
        return checksums;
    }

    private List<Entity> spawn(long... keys) {
        world.spawnUnit(keys.length, i -> unit(i, keys[i]));
        return world.entities();
    }

    private static Unit unit(int number, long key) {
        return new Unit(new Cell(key), new Name(String.valueOf(number)));
    }
}
