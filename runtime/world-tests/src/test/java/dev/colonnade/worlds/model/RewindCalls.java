package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.Tuning;
import dev.colonnade.worlds.model.Realm.Ember;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Hit;
import dev.colonnade.worlds.model.Realm.Rules;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a listener may try during a load or a restore: every change is refused, and reads show the new state. */
final class RewindCalls {
    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .addAll(ReadCalls.MENU, call -> call)
            .addAll(IndexCalls.MENU, call -> call)
            .add(30, "change the world", RewindCalls::changeTheWorld)
            .add(30, "change an entity", RewindCalls::changeAnEntity)
            .add(
                    5,
                    "emit",
                    dice -> Call.doing(
                            world -> Tuning.lastingEmitter(world, HitTable.TYPE).emit(new Hit(Entity.NONE, 1)),
                            model -> {}));

    private RewindCalls() {}

    /** Returns a write of saved fields, which is undone when its listener returns, and then thrown. */
    static Consumer<RealmWorld> write(Dice dice) {
        Consumer<RealmWorld> rules = world -> world.set(new Rules(99, 99));
        Consumer<RealmWorld> rows = dice.pick(List.of(
                world -> world.entities(Health.class)
                        .forEach(entity -> world.healthById().points(entity, 99)),
                world -> world.entities(Heat.class)
                        .forEach(entity -> world.entity(entity).set(new Heat(99)))));
        return rows.andThen(rules);
    }

    private static Call changeTheWorld(Dice dice) {
        Ember ember = new Ember(dice.value(Heat.class));
        return Call.refused(dice.pick(List.of(
                RealmWorld::spawn,
                RealmWorld::update,
                world -> world.spawn(ember),
                world -> world.spawnEmber(2, i -> ember),
                world -> world.commands().draft(ember).spawn(),
                world -> world.send(new Hit(Entity.NONE, 1)),
                world -> world.systems().disable(RealmSystem.MOTION_MOVE),
                world -> world.tick(1))));
    }

    private static Call changeAnEntity(Dice dice) {
        BiConsumer<RealmWorld, Entity> change = dice.pick(List.of(
                RealmWorld::despawn,
                (world, entity) -> world.clear(),
                (world, entity) -> world.entity(entity).add(new Frozen()),
                (world, entity) -> world.entity(entity).removeHealth(),
                (world, entity) -> world.commands().addIfAbsent(entity, new Frozen()),
                (world, entity) -> world.commands().copy(entity),
                (world, entity) -> world.spawnScene(world.sceneJson(List.of(entity))),
                (world, entity) -> world.spawnJson(world.entity(entity).toJson()),
                (world, entity) -> world.hierarchy().detach(entity)));
        return new Call(
                world -> {
                    world.entities(Health.class).stream().findFirst().ifPresent(entity -> change.accept(world, entity));
                    return "done";
                },
                model ->
                        model.entities.matching(Kind.with(Health.class)).isEmpty() ? "done" : ColonnadeException.class);
    }
}
