package dev.colonnade.worlds.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.Rows;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each way to write a component reaches its index and its change marks. */
class EveryWriteTest {
    @Tracked
    @Component
    record Team(@Indexed int id) {}

    @Component
    record Seat(@Indexed int number) {}

    @Component
    record Score(int points) {}

    @Component
    record ByReturn() {}

    @Component
    record ByMut(boolean fails) {}

    @Component
    record ByArray() {}

    @Component
    record ByColumnsSet() {}

    @Component
    record ByLookup() {}

    @Component
    record ByLifecycle() {}

    @Archetype
    record Player(Team team, Seat seat, Score score) {}

    @View
    record Member(Team team, Seat seat, Score score) {}

    static final Team BLUE = new Team(2);

    static final class Rules {
        @System
        @With(ByReturn.class)
        static Team byReturn(Team team) {
            return BLUE;
        }

        @System
        static void byMut(TeamMut team, ByMut by) {
            team.set(BLUE);
            if (by.fails()) {
                throw new IllegalStateException("half-way");
            }
        }

        @System
        @With(ByArray.class)
        static void byArray(@Writes TeamColumns team, Rows rows) {
            team.id()[rows.from()] = BLUE.id();
        }

        @System
        @With(ByColumnsSet.class)
        static void byColumnsSet(@Writes TeamColumns team, Rows rows) {
            team.set(rows.from(), BLUE);
        }

        @System
        @With(ByLookup.class)
        static void byLookup(Entity self, TeamMut.ById teams) {
            teams.id(self, BLUE.id());
        }

        @System
        @OnAdd(ByLifecycle.class)
        static void byLifecycle(Entity self, TeamMut.ById teams) {
            teams.set(self, BLUE);
        }
    }

    static final class Screen {
        final List<Entity> redrawn = new ArrayList<>();
        Consumer<MemberQuery> input = members -> {};

        @System
        void poll(MemberQuery members) {
            input.accept(members);
        }

        @System
        @Changed(Team.class)
        void redraw(Entity self, Team team) {
            redrawn.add(self);
        }
    }

    @World(
            systems = Rules.class,
            phases = @Phase(name = "draw", systems = Screen.class),
            archetypes = Player.class,
            views = Member.class)
    interface League {}

    static final class Usher {
        @System
        void move(@Writes SeatColumns seats, Rows rows, SeatIndex index) {
            seats.set(rows.from(), new Seat(7));
            assertThat(index.byNumber(7)).isEmpty();
        }
    }

    @World(systems = Usher.class, archetypes = Player.class)
    interface Hall {}

    private final Screen screen = new Screen();
    private final LeagueWorld world = newWorld(screen);
    private final Entity other = world.entities().get(0);
    private final Entity player = world.entities().get(1);

    private static LeagueWorld newWorld(Screen screen) {
        LeagueWorld world = LeagueWorld.builder(screen).build();
        world.spawnPlayer(2, i -> new Player(new Team(1), new Seat(i), new Score(0)));
        world.draw(0);
        screen.redrawn.clear();
        return world;
    }

    private static Named<BiConsumer<LeagueWorld, Entity>> way(String name, BiConsumer<LeagueWorld, Entity> write) {
        return Named.of(name, write);
    }

    /** Each of these is input, so a log holds it too. The player is in the second row. */
    static Stream<Named<BiConsumer<LeagueWorld, Entity>>> throughTheWorld() {
        return Stream.of(
                way("set", (w, e) -> w.entity(e).set(BLUE)),
                way("set by class", (w, e) -> w.entity(e).set(Team.class, BLUE)),
                way("edit", (w, e) -> w.entity(e).edit().set(BLUE).apply()),
                way("setData", (w, e) -> w.entity(e).setData(Map.of("Team.id", BLUE.id()))),
                way("a lookup", (w, e) -> w.lookup(Team.class).set(e, BLUE)),
                way("a field by id", (w, e) -> w.teamById().id(e, BLUE.id())),
                way("a replacing add", (w, e) -> w.entity(e).add(BLUE)),
                way("a removal and an add", (w, e) -> w.entity(e).removeTeam().add(BLUE)),
                way("a table's set", (w, e) -> w.playerTable().team().set(1, BLUE)),
                way("a query's set", (w, e) -> w.memberQuery().team(0).set(1, BLUE)));
    }

    static Stream<Named<Consumer<LeagueEntity>>> bySystems() {
        return Stream.of(
                Named.of("a returned component", entity -> entity.add(new ByReturn())),
                Named.of("a Mut", entity -> entity.add(new ByMut(false))),
                Named.of("an array", entity -> entity.add(new ByArray())),
                Named.of("the columns' set", entity -> entity.add(new ByColumnsSet())),
                Named.of("a lookup", entity -> entity.add(new ByLookup())),
                Named.of("a lifecycle system", entity -> entity.add(new ByLifecycle())));
    }

    private void assertOnlyThePlayerTurnedBlue() {
        assertThat(world.teamIndex().byId(BLUE.id())).containsExactly(player);
        assertThat(world.teamIndex().byId(1)).containsExactly(other);
        world.draw(0);
        assertThat(screen.redrawn).containsExactly(player);
    }

    private String recordAndReplay(Runnable input) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Recording recording = world.record(log, 1);
        input.run();
        recording.close();
        LeagueWorld replayed = newWorld(new Screen());
        replayed.replay(new ByteArrayInputStream(log.toByteArray()), Long.MAX_VALUE);
        assertThat(replayed.checksum()).isEqualTo(world.checksum());
        return log.toString(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @MethodSource("throughTheWorld")
    void outsideASystem(BiConsumer<LeagueWorld, Entity> write) {
        String log = recordAndReplay(() -> {
            write.accept(world, player);
            world.update();
        });
        assertThat(log).containsOnlyOnce("{\"id\": 2}");
        assertOnlyThePlayerTurnedBlue();
    }

    @ParameterizedTest
    @MethodSource("throughTheWorld")
    void inAHook(BiConsumer<LeagueWorld, Entity> write) {
        world.systems().register("input", (league, dt) -> write.accept(league, player));
        assertThat(recordAndReplay(() -> world.tick(1))).containsOnlyOnce("{\"id\": 2}");
        assertOnlyThePlayerTurnedBlue();
    }

    @ParameterizedTest
    @MethodSource("throughTheWorld")
    void inAnInstanceSystem(BiConsumer<LeagueWorld, Entity> write) {
        screen.input = members -> write.accept(world, player);
        assertThat(recordAndReplay(() -> world.draw(0))).containsOnlyOnce("{\"id\": 2}");
        screen.input = members -> {};
        assertOnlyThePlayerTurnedBlue();
    }

    @Test
    void anInstanceSystemSeesWhatItSetsThroughItsQuery() {
        screen.input = members -> {
            members.seat(0).set(1, new Seat(7));
            assertThat(world.seatIndex().byNumber(7)).containsExactly(player);
        };
        assertThat(recordAndReplay(() -> world.draw(0))).contains("{\"number\": 7}");
    }

    @Test
    void aLogHoldsASetOfAComponentWithNoIndex() {
        ScoreColumns scores = world.playerTable().score();
        assertThat(recordAndReplay(() -> scores.set(0, new Score(9)))).containsOnlyOnce("{\"points\": 9}");
    }

    @Test
    void aSystemThatSetsItsOwnColumnsSeesTheIndexAsItWas() {
        try (HallWorld hall = HallWorld.builder(new Usher()).build()) {
            Entity guest = hall.spawn(new Player(new Team(1), new Seat(0), new Score(0)));
            hall.tick(1);
            assertThat(hall.seatIndex().byNumber(7)).containsExactly(guest);
        }
    }

    @ParameterizedTest
    @MethodSource("bySystems")
    void inAStaticSystem(Consumer<LeagueEntity> order) {
        String log = recordAndReplay(() -> {
            order.accept(world.entity(player));
            world.tick(1);
        });
        assertThat(log).doesNotContain("\"write\"");
        assertOnlyThePlayerTurnedBlue();
    }

    @Test
    void inASystemThatFailsHalfWay() {
        world.entity(player).add(new ByMut(true));
        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);
        assertOnlyThePlayerTurnedBlue();
    }

    @Test
    void columnsThatWereKeptFollowTheirTableAsItGrows() {
        SeatColumns seats = world.playerTable().seat();
        world.spawnPlayer(100, i -> new Player(new Team(1), new Seat(-1), new Score(0)));

        seats.set(1, new Seat(7));

        assertThat(world.seatIndex().byNumber(7)).containsExactly(player);
        assertThat(world.entity(player).getSeat()).isEqualTo(new Seat(7));
    }

    @Test
    void aQueryWritesATableThatWasMadeAtRunTime() {
        recordAndReplay(() -> {
            world.entity(player).add(new ByReturn());
            world.update();
            world.memberQuery().forEach(member -> world.memberQuery().seat(1).set(0, new Seat(7)));
            world.memberQuery().score(1).set(0, new Score(3));
        });
        assertThat(world.seatIndex().byNumber(7)).containsExactly(player);
    }

    @Test
    void aSetPastTheLastRowReachesNoEntity() {
        world.playerTable().seat().set(2, new Seat(7));
        assertThat(world.seatIndex().byNumber(7)).isEmpty();
    }
}
