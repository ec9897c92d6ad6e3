package dev.colonnade.worlds.storage;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.MutableLookup;
import dev.colonnade.Schema;
import dev.colonnade.Systems;
import dev.colonnade.worlds.storage.Game.Drawable;
import dev.colonnade.worlds.storage.Game.Hidden;
import dev.colonnade.worlds.storage.Game.Position;
import java.util.Iterator;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ClosedWorldTest {
    @Test
    void everyCallAndEveryKeptHandleIsRefusedAfterClose() {
        GameWorld world = GameWorld.builder().build();
        Entity entity = world.spawn(Game.prop(1, 2));
        GameEntity handle = world.entity(entity);
        GameEntity.Edit edit = handle.edit().set(new Position(0, 0));
        DrawableQuery query = world.drawableQuery();
        Iterator<Drawable> iterator = query.iterator();
        DrawableCursor cursor = query.cursor();
        MutableLookup<Position> lookup = world.lookup(Position.class);
        Systems<?> systems = world.systems();
        Schema schema = world.schema();

        world.close();
        world.close();

        List<ThrowingCallable> calls = List.of(
                () -> world.tick(1),
                world::update,
                world::clear,
                world::size,
                world::spawn,
                world::entities,
                world::entitiesExactly,
                world::propTable,
                world::systems,
                world::schema,
                world::time,
                world::drawableQuery,
                world::positionById,
                () -> world.spawn(Game.prop(0, 0)),
                () -> world.spawnProp(0, i -> null),
                () -> world.reserve(Game.Prop.class, 1),
                () -> world.despawn(entity),
                () -> world.isAlive(entity),
                () -> world.entity(entity),
                handle::getPosition,
                handle::hasPosition,
                handle::toMap,
                handle::removeSprite,
                () -> handle.add(new Hidden()),
                edit::apply,
                query::size,
                query::entities,
                query::iterator,
                query::cursor,
                query::tableCount,
                () -> query.get(entity),
                () -> query.contains(entity),
                () -> query.forEach(row -> {}),
                iterator::hasNext,
                cursor::next,
                () -> cursor.moveTo(entity),
                () -> lookup.has(entity),
                () -> lookup.set(entity, new Position(0, 0)),
                systems::list,
                () -> systems.register("hook", (w, dt) -> {}),
                schema::tables);
        assertThat(calls).allSatisfy(call -> assertRefused(call, "The world is closed"));
    }
}
