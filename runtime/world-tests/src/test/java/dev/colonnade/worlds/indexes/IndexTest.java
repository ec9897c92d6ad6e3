package dev.colonnade.worlds.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.Snapshot;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexTest {
    enum Side {
        RED,
        BLUE
    }

    record Cell(int x, int y) {}

    @Component
    record Badge(
            @Indexed String name,
            @Indexed Side side,
            @Indexed Entity leader,
            @Indexed float rank) {}

    @Component
    record Place(int height, @Indexed Cell cell) {}

    @Component
    record ByValue() {}

    @Component
    record ByMut() {}

    @Component
    record ByColumns() {}

    @Component
    record Crowd(int before, int after) {}

    @Archetype
    record Unit(Badge badge, Place place, Crowd crowd) {}

    @Event
    record Teleport(Entity who) {}

    @Resource
    record Arrivals(int count) {}

    static final class Moves {
        @System
        @With(ByValue.class)
        static Place byValue(Place place) {
            return new Place(0, new Cell(place.cell().x() + 1, 0));
        }

        @System
        @With(ByMut.class)
        @Without(ByValue.class)
        static void byMut(PlaceMut place, CrowdMut crowd, PlaceIndex places) {
            crowd.before(places.byCell(new Cell(0, 0)).size());
            place.cellX(8);
            place.cellX(2);
        }

        @System
        @With(ByColumns.class)
        static void byColumns(@Writes PlaceColumns place, Rows rows) {
            Arrays.fill(place.cellX(), rows.from(), rows.to(), 3);
            if (place.height()[rows.from()] < 0) {
                throw new IllegalStateException("underground");
            }
        }

        @System
        static void teleport(Teleport teleport, PlaceMut.ById lookup, PlaceIndex places, ArrivalsMut arrivals) {
            lookup.cellX(teleport.who(), 4);
            arrivals.count(places.byCell(new Cell(4, 0)).size());
        }

        @System
        static void look(Place place, CrowdMut crowd, PlaceIndex places) {
            crowd.after(places.byCell(place.cell()).size());
        }
    }

    @World(systems = Moves.class, archetypes = Unit.class, components = Badge.class)
    interface Field {}

    private final FieldWorld world = FieldWorld.builder().set(new Arrivals(0)).build();

    @AfterEach
    void close() {
        world.close();
    }

    private static Unit unit(String name) {
        return new Unit(new Badge(name, Side.RED, Entity.NONE, 0), new Place(0, new Cell(0, 0)), new Crowd(0, 0));
    }

    private List<Entity> at(int x) {
        return world.placeIndex().byCell(new Cell(x, 0));
    }

    @Test
    void findsByEveryKindOfField() {
        Entity ann = world.spawn(unit("ann"));
        Entity nameless = world.spawn(
                new Unit(new Badge(null, Side.BLUE, ann, Float.NaN), new Place(0, new Cell(0, 1)), new Crowd(0, 0)));
        BadgeIndex badges = world.badgeIndex();
        assertThat(badges.byName(String.join("", "a", "nn"))).containsExactly(ann);
        assertThat(badges.byName(null)).containsExactly(nameless);
        assertThat(badges.byName("nobody")).isEmpty();
        assertThat(badges.bySide(Side.BLUE)).containsExactly(nameless);
        assertThat(badges.byLeader(ann)).containsExactly(nameless);
        assertThat(badges.byRank(Float.NaN)).containsExactly(nameless);
        assertThat(world.placeIndex().byCell(new Cell(0, 1))).containsExactly(nameless);
        assertThatThrownBy(() -> world.placeIndex().byCell(null))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("Place.cell");
    }

    @Test
    void isRightAtOnceAfterEveryWriteFromOutside() {
        Entity unit = world.spawn(unit("a"));
        List<Runnable> writes = List.of(
                () -> world.entity(unit).set(new Place(0, new Cell(1, 0))),
                () -> world.entity(unit).set(Place.class, new Place(0, new Cell(2, 0))),
                () -> world.entity(unit).setData(Map.of("Place.cell.x", 3)),
                () -> world.entity(unit)
                        .edit()
                        .set(new Place(0, new Cell(4, 0)))
                        .apply(),
                () -> world.lookup(Place.class).set(unit, new Place(0, new Cell(5, 0))),
                () -> world.placeById().cellX(unit, 6),
                () -> {
                    world.entity(unit).add(new Place(0, new Cell(7, 0)));
                    world.update();
                },
                () -> {
                    world.unitTable().place().cellX()[0] = 8;
                    world.markChanged(Place.class);
                });
        for (int i = 0; i < writes.size(); i++) {
            writes.get(i).run();
            assertThat(at(i)).isEmpty();
            assertThat(at(i + 1)).containsExactly(unit);
        }
    }

    @Test
    void isRightAfterEveryWriteByASystemAndKeepsOnlyTheLastValue() {
        world.spawnUnit(5, i -> unit("u" + i));
        List<Entity> units = world.entities();
        world.entity(units.get(0)).add(new ByValue());
        world.entity(units.get(1)).add(new ByMut());
        world.entity(units.get(2)).add(new ByMut());
        world.entity(units.get(3)).add(new ByColumns());
        world.send(new Teleport(units.get(4)));
        world.tick(1);
        assertThat(List.of(at(0), at(1), at(2), at(3), at(4), at(8)))
                .containsExactly(
                        List.of(),
                        units.subList(0, 1),
                        units.subList(1, 3),
                        units.subList(3, 4),
                        units.subList(4, 5),
                        List.of());
        assertThat(world.getArrivals().count()).isEqualTo(1);
        assertThat(world.entity(units.get(1)).getCrowd()).isEqualTo(new Crowd(4, 2));
        assertThat(world.entity(units.get(2)).getCrowd()).isEqualTo(new Crowd(4, 2));
    }

    @Test
    void isRightAfterASystemFailsHalfWay() {
        Entity unit = world.spawn(unit("a"));
        world.entity(unit).set(new Place(-1, new Cell(0, 0))).add(new ByColumns());
        assertThatThrownBy(() -> world.tick(1)).isInstanceOf(SystemException.class);
        assertThat(at(3)).containsExactly(unit);
    }

    @Test
    void followsStructuralChangesInOrderOfId() {
        world.spawnUnit(4, i -> unit("u" + i));
        List<Entity> units = world.entities();
        List<Entity> before = at(0);
        world.despawn(units.get(0));
        world.entity(units.get(1)).removePlace();
        world.entity(units.get(2)).removeCrowd();
        world.update();
        assertThat(at(0)).containsExactly(units.get(2), units.get(3));
        Entity reused = world.spawn(unit("again"));
        world.entity(units.get(1)).add(new Place(0, new Cell(0, 0)));
        world.update();
        assertThat(at(0)).containsExactly(units.get(1), units.get(2), units.get(3), reused);
        assertThat(world.badgeIndex().byName("u0")).isEmpty();
        assertThat(before).isEqualTo(units);
    }

    @Test
    void isRightAfterRestoreAndLoad(@TempDir Path folder) {
        Entity unit = world.spawn(unit("a"));
        Snapshot snapshot = world.snapshot();
        world.save(folder.resolve("field.json"));
        for (Runnable back :
                List.<Runnable>of(() -> world.restore(snapshot), () -> world.load(folder.resolve("field.json")))) {
            world.placeById().cellX(unit, 5);
            world.spawn(unit("b"));
            back.run();
            assertThat(at(0)).containsExactly(unit);
            assertThat(at(5)).isEmpty();
            assertThat(world.badgeIndex().byName("b")).isEmpty();
        }
    }

    @Test
    void isRefusedToASecondThreadDuringATick() {
        PlaceIndex places = world.placeIndex();
        world.systems()
                .register(
                        "peek",
                        (field, dt) -> CompletableFuture.supplyAsync(() -> places.byCell(new Cell(0, 0)))
                                .join());
        assertThatThrownBy(() -> world.tick(1)).rootCause().hasMessageContaining("another thread");
    }

    @Test
    void isRefusedAfterClose() {
        PlaceIndex places = world.placeIndex();
        world.close();
        assertThatThrownBy(() -> places.byCell(new Cell(0, 0))).hasMessageContaining("closed");
    }
}
