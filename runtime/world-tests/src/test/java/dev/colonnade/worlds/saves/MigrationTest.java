package dev.colonnade.worlds.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Migration;
import dev.colonnade.SavedValue;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Default;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Formerly;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MigrationTest {
    static final class Before {
        enum Colour {
            CRIMSON,
            TEAL,
            GREY
        }

        record Spot(int x, int y) {}

        @Component
        record Hp(short now, int max, Spot pos) {}

        @Component
        record Paint(Colour colour, List<Colour> history) {}

        @Component
        record Speed(float kmh) {}

        @Resource
        record Purse(int gold) {}

        @Event
        record Ping(int n) {}

        @System
        static void hear(Ping ping, PurseMut purse) {
            purse.gold(purse.gold() + ping.n());
        }

        @System
        static void echo(Ping ping) {}
    }

    static final class Listener {
        @System
        static void late(Before.Ping ping) {}
    }

    @World(
            systems = Before.class,
            components = {Before.Hp.class, Before.Paint.class, Before.Speed.class},
            phases = @Phase(name = "rest", systems = Listener.class))
    interface First {}

    static final class After {
        enum Hue {
            GREY,
            @Formerly("CRIMSON")
            RED,
            @Formerly({"CYAN", "TEAL"})
            BLUE
        }

        record Point(
                @Formerly("y") double up,
                long x,
                @Default("-1") int z) {}

        @Component
        @Formerly("Hp")
        record Life(
                long max,
                @Formerly("pos") Point at,
                @Formerly("now") float left,
                @Default("a \"b\"") String title,
                @Default Entity killer,
                @Default("RED") Hue aura,
                @Default("[1, 2]") List<Integer> rolls,
                @Default("NaN") float luck,
                @Default("{\"up\": 1, \"x\": 2}") Point home) {}

        @Component
        @Formerly("Paint")
        record Dye(@Default("GREY") Hue colour, List<Hue> history) {}

        @Component
        record Pace(float metresPerSecond) {}

        @Component
        record Moving() {}

        @Resource
        @Formerly("Purse")
        record Wallet(long gold) {}

        @Resource
        record Weather(int rain) {}

        @Event
        @Formerly("Ping")
        record Beep(long n) {}

        @System
        static void hear(Beep beep, WalletMut wallet, Weather weather) {
            wallet.gold(wallet.gold() + beep.n());
        }
    }

    @World(
            systems = After.class,
            components = {After.Life.class, After.Dye.class, After.Pace.class, After.Moving.class})
    interface Second {}

    private static final Entity HERO = Entity.of(1);

    private static final Migration SPLIT_SPEED = components -> {
        if (components.has("Speed")) {
            components
                    .put(
                            "Pace",
                            Map.of(
                                    "metresPerSecond",
                                    components.get("Speed").get("kmh").asFloat() / 3.6f))
                    .put("Moving", Map.of())
                    .remove("Speed");
        }
    };

    private final FirstWorld old =
            FirstWorld.builder().set(new Before.Purse(10)).build();

    private FirstEntity hero() {
        return old.entity(old.spawn());
    }

    private SecondWorld load(SecondWorld.Builder builder) {
        return builder.set(new After.Weather(3)).load(Game.stream(Game.text(old)));
    }

    @Test
    void renamedReorderedWidenedAndNewFieldsLoad() {
        hero().add(new Before.Hp((short) 3, 9, new Before.Spot(4, 5)))
                .add(new Before.Paint(Before.Colour.CRIMSON, List.of(Before.Colour.TEAL)));
        old.update();
        old.send(new Before.Ping(2));

        SecondWorld world = load(SecondWorld.builder());
        world.tick(1);

        assertThat(world.entity(HERO).getLife())
                .isEqualTo(new After.Life(
                        9,
                        new After.Point(5, 4, -1),
                        3,
                        "a \"b\"",
                        Entity.NONE,
                        After.Hue.RED,
                        List.of(1, 2),
                        Float.NaN,
                        new After.Point(1, 2, -1)));
        assertThat(world.entity(HERO).getDye()).isEqualTo(new After.Dye(After.Hue.RED, List.of(After.Hue.BLUE)));
        assertThat(world.getWallet().gold()).isEqualTo(12);
        assertThat(world.getWeather().rain()).isEqualTo(3);
    }

    @Test
    void aNewResourceMustComeFromTheBuilder() {
        assertThatThrownBy(() -> SecondWorld.builder().load(Game.stream(Game.text(old))))
                .hasMessageContaining("resource Weather is missing");
    }

    @Test
    void unknownDataIsNamedUnlessItIsDropped() {
        hero().add(new Before.Speed(36))
                .add(new Before.Paint(Before.Colour.TEAL, List.of(Before.Colour.TEAL, Before.Colour.CRIMSON)));
        old.update();
        assertThatThrownBy(() -> load(SecondWorld.builder()))
                .hasMessageContainingAll("component \"Speed\" is unknown", "dropUnknown");

        old.systems().disable("echo");
        old.rest(0);
        String edited = Game.text(old).replace("TEAL", "PUCE").replace("\"gold\"", "\"gems\": 1, \"gold\"");
        SecondWorld world = SecondWorld.builder()
                .set(new After.Weather(3))
                .dropUnknown(true)
                .load(Game.stream(edited));

        assertThat(world.entity(HERO).toMap())
                .isEqualTo(Map.of("Dye.colour", After.Hue.GREY, "Dye.history", List.of(After.Hue.RED)));
    }

    @Test
    void migrationsRunInOrderOnceAndAlsoOnPendingChangesAndPrefabs() {
        hero().add(new Before.Speed(36));
        old.update();
        FirstEntity pending = hero().add(new Before.Speed(72));
        Migration doubled = components -> {
            if (components.has("Pace")) {
                components
                        .get("Pace")
                        .put(
                                "metresPerSecond",
                                2
                                        * components
                                                .get("Pace")
                                                .get("metresPerSecond")
                                                .asFloat());
            }
        };

        SecondWorld world = load(SecondWorld.builder().migration(2, doubled).migration(1, SPLIT_SPEED));
        world.load(Game.stream(Game.text(world)));
        world.update();
        Entity copy = world.spawnJson(old.entity(HERO).toJson());

        assertThat(world.entities(After.Moving.class)).containsExactly(HERO, pending.entity(), copy);
        assertThat(world.entities().stream()
                        .map(entity -> world.entity(entity).getPace().metresPerSecond()))
                .containsExactly(20f, 40f, 20f);
        assertThatThrownBy(() -> SecondWorld.builder().load(Game.stream(Game.text(world))))
                .hasMessageContaining("Version 2 is newer");
    }

    @Test
    void aSystemKeepsItsPlaceWhenAMigrationDropsEventsAndRenamesIt() {
        hero();
        old.send(new Before.Ping(1));
        old.send(new Before.Ping(2));
        old.tick(1);
        old.send(new Before.Ping(100));
        old.entity(HERO).removeSpeed();
        Migration migration = new Migration() {
            @Override
            public void components(SavedValue components) {}

            @Override
            public void resources(SavedValue resources) {
                resources.put(
                        "Weather",
                        Map.of("rain", resources.get("Purse").get("gold").asInt()));
            }

            @Override
            public void event(SavedValue event) {
                if (event.get("Ping").get("n").asInt() == 1) {
                    event.remove("Ping");
                }
            }

            @Override
            public void removal(SavedValue components) {
                components.rename("Speed", "Pace");
            }

            @Override
            public void systems(SavedValue systems) {
                systems.rename("Before.hear", "After.hear").remove("Before.echo");
            }
        };

        SecondWorld world = load(SecondWorld.builder().migration(1, migration));
        world.tick(1);

        assertThat(world.getWallet().gold()).isEqualTo(113);
        assertThat(world.getWeather().rain()).isEqualTo(13);
    }

    @Test
    void savedValuesMayBePutBackInsideListsSetsAndMaps() {
        hero().add(new Before.Hp((short) 3, 9, new Before.Spot(4, 5)))
                .add(new Before.Paint(Before.Colour.TEAL, List.of(Before.Colour.TEAL, Before.Colour.CRIMSON)));
        old.update();

        SecondWorld world = load(SecondWorld.builder().migration(1, components -> {
            SavedValue paint = components.get("Paint");
            List<SavedValue> history = paint.get("history").asList();
            paint.put("history", history.subList(1, history.size()));
            SavedValue hp = components.get("Hp").put("key", "pos");
            components.put(
                    "Hp",
                    Map.of(
                            "now",
                            hp.get("max"),
                            "max",
                            12,
                            hp.get("key"),
                            hp.get("pos"),
                            "rolls",
                            Set.of(hp.get("now"))));
            hp.get("pos").put("x", 99);
        }));

        assertThat(world.entity(HERO).getDye().history()).containsExactly(After.Hue.RED);
        assertThat(world.entity(HERO).getLife())
                .extracting(After.Life::left, After.Life::max, After.Life::at, After.Life::rolls)
                .containsExactly(9f, 12L, new After.Point(5, 4, -1), List.of(3));
    }

    @Test
    void resourcesAreMigratedAfterTheEntitiesThatFollowThemInTheFile() {
        hero();
        hero();
        old.update();
        Migration census = new Migration() {
            private int entities;

            @Override
            public void components(SavedValue components) {
                entities++;
            }

            @Override
            public void resources(SavedValue resources) {
                resources.rename("Purse", "Wallet").put("Weather", Map.of("rain", entities));
            }
        };

        SecondWorld world = load(SecondWorld.builder().migration(1, census));

        assertThat(world.getWeather().rain()).isEqualTo(2);
        assertThat(world.getWallet().gold()).isEqualTo(10);
    }

    @Test
    void aFaultInAResourceThatWaitedForTheMigrationsKeepsItsPlace() {
        String edited = Game.edit(Game.text(old), "\"gold\": 10", "\n\n\"gold\": true");
        long line = edited.substring(0, edited.indexOf("true")).lines().count();

        assertThatThrownBy(() -> SecondWorld.builder().migration(1, SPLIT_SPEED).load(Game.stream(edited)))
                .hasMessageContaining("line " + line + ", at $.resources.Purse.gold: Expected a whole number");
    }

    @Test
    void aFailingMigrationIsPlaced() {
        hero();
        old.update();

        assertThatThrownBy(() -> load(SecondWorld.builder().migration(4, components -> {
                    throw new IllegalStateException("broken");
                })))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("$.entities[0].components", "version 4", "broken");
    }

    @Test
    void aFormerAndAPresentNameTogetherAreRefused() {
        String both = Game.edit(Game.text(old), "\"Purse\"", "\"Wallet\": {\"gold\": 1}, \"Purse\"");

        assertThatThrownBy(() -> SecondWorld.builder().load(Game.stream(both)))
                .hasMessageContaining("both stand for Wallet");
    }
}
