package dev.colonnade.worlds.storage;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.worlds.storage.Game.Drawable;
import dev.colonnade.worlds.storage.Game.Marker;
import dev.colonnade.worlds.storage.Game.Position;
import dev.colonnade.worlds.storage.Game.Prop;
import dev.colonnade.worlds.storage.Game.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpawnTest {
    private final GameWorld world = GameWorld.builder().build();

    @Test
    void aBulkSpawnAppendsInTheFactorysOrder() {
        world.spawn(Game.prop(-1, 0));

        world.spawnProp(3, i -> Game.prop((float) i, 0));
        world.spawnProp(0, i -> null);

        assertThat(world.propTable().size()).isEqualTo(4);
        assertThat(world.propTable().position().x()).startsWith(-1, 0, 1, 2);
        assertThat(world.entities()).doesNotHaveDuplicates().hasSize(4).allMatch(world::isAlive);
    }

    @Test
    void aBulkSpawnWhoseFactoryThrowsSpawnsNoneAndTakesNoId() {
        assertThatThrownBy(() -> world.spawnProp(5, i -> Game.prop(0, 1 / (3 - i))))
                .isInstanceOf(ArithmeticException.class);

        assertThat(world.size()).isZero();
        assertThat(world.spawn()).isEqualTo(GameWorld.builder().build().spawn());
    }

    @Test
    void aFactoryMaySpawnOtherArchetypesButNotItsOwn() {
        world.spawnProp(
                20, i -> new Prop(new Position(0, 0), new Sprite(world.spawn(new Marker(new Position(1, 1))), i)));

        assertRefused(
                () -> world.spawnProp(
                        1,
                        i -> world.propTable()
                                .get((int) world.spawn(Game.prop(0, 0)).id())),
                "inside a bulk spawn");
        assertThat(world.entities()).doesNotHaveDuplicates().hasSize(40);
        assertThat(world.propTable().get(19).sprite().image())
                .isEqualTo(world.markerTable().entity(19));
    }

    @Test
    void aNegativeCountOrMoreEntitiesThanIdsIsRefused() {
        assertRefused(() -> world.spawnProp(-1, i -> Game.prop(0, 0)), "-1", "negative");
        assertRefused(() -> world.spawnProp(Integer.MAX_VALUE, i -> Game.prop(0, 0)), "has ids for");

        assertThat(world.size()).isZero();
    }

    @Test
    void aNullComponentSpawnsNothingAndTakesNoId() {
        assertRefused(() -> world.spawn(new Prop(new Position(1, 0), null)), "Sprite must not be null");

        assertThat(world.size()).isZero();
        assertThat(world.spawn()).isEqualTo(GameWorld.builder().build().spawn());
    }

    @Test
    void reservedRoomKeepsTheArraysAndChangesNoResult() {
        GameWorld unreserved = GameWorld.builder().build();
        List.of(world, unreserved).forEach(each -> each.spawn(Game.prop(-1, 0)));
        world.reserve(Prop.class, 1000);
        float[] x = world.propTable().position().x();

        for (int i = 0; i < 1000; i++) {
            assertThat(world.spawn(Game.prop((float) i, i))).isEqualTo(unreserved.spawn(Game.prop((float) i, i)));
        }

        assertThat(world.propTable().position().x())
                .isSameAs(x)
                .startsWith(-1, 0, 1)
                .endsWith(999);
    }

    @Test
    void aLoopOverAQueryOutlivesAReserve() {
        world.spawnProp(3, i -> Game.prop((float) i, 0));
        List<Float> seen = new ArrayList<>();

        for (Drawable row : world.query(Drawable.class)) {
            world.reserve(Prop.class, 100 * (seen.size() + 1));
            seen.add(row.position().x());
        }

        assertThat(seen).containsExactly(0f, 1f, 2f);
    }

    @Test
    void aBadReserveIsRefused() {
        world.spawn(Game.prop(0, 0));

        assertRefused(() -> world.reserve(Prop.class, -1), "-1", "Prop", "negative");
        assertRefused(() -> world.reserve(Prop.class, Integer.MAX_VALUE), "has ids for");
        assertRefused(() -> world.reserve(String.class, 1), "no archetype", "String");
        assertRefused(() -> world.reserve(Position.class, 1), "Position is a component");
        assertRefused(() -> world.query(Drawable.class).forEach(row -> world.reserve(Prop.class, 1)), "forEach");
    }

    @Test
    void anEmptyEntityCanBeBuiltUpIntoADeclaredArchetype() {
        Entity entity = world.spawn();
        assertThat(world.entitiesExactly()).containsExactly(entity);

        world.entity(entity).add(new Sprite("image", 2)).add(new Position(1, 0));
        assertThat(world.entity(entity).hasSprite()).isFalse();
        world.update();

        assertThat(world.propTable().get(0)).isEqualTo(Game.prop(1, 2));
        assertThat(world.propTable().entity(0)).isEqualTo(entity);
    }

    @Test
    void aTableRefusesARowThatItLacks() {
        world.spawn(Game.prop(0, 0));

        assertRefused(() -> world.propTable().get(1), "row 1");
        assertRefused(() -> world.propTable().entity(-1), "row -1");
    }

    @Test
    void clearQueuesADespawnOfEveryEntity() {
        world.spawnProp(3, i -> Game.prop(0, 0));
        world.query(Drawable.class).forEach(row -> world.spawn());

        world.clear();
        Entity later = world.spawn();
        assertThat(world.size()).isEqualTo(4);
        world.update();

        assertThat(world.entities()).containsExactly(later);
    }

    @Test
    void aHundredThousandRemovalsLandInOneUpdateOnASmallStack() throws InterruptedException {
        world.spawnProp(100_000, i -> Game.prop((float) i, i));
        List<Entity> entities = world.entities();
        entities.forEach(entity -> world.entity(entity).removeSprite());

        Thread thread = new Thread(null, world::update, "small stack", 128 * 1024);
        thread.start();
        thread.join();

        assertThat(world.propTable().size()).isZero();
        assertThat(IntStream.range(0, 100_000)
                        .filter(i -> world.markerTable().get(i).position().x() == (float) i))
                .hasSize(100_000);
        assertThat(world.entities().equals(entities)).isTrue();
    }
}
