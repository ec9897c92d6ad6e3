package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Sign;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import dev.colonnade.worlds.model.Realm.Velocity;
import dev.colonnade.worlds.model.Realm.Walker;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Spawns, despawns, adds and removals. */
final class StructureCalls {
    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .add(12, "spawn a walker", StructureCalls::spawnWalker)
            .add(10, "spawn a hunter", StructureCalls::spawnHunter)
            .add(5, "spawn a sign", StructureCalls::spawnSign)
            .add(2, "spawn an empty entity", dice -> new Call(RealmWorld::spawn, Model::spawn))
            .add(4, "spawn in bulk", dice -> spawnWalkers(dice, dice.random.nextInt(6)))
            .add(2, "spawn hunters in bulk", StructureCalls::spawnHunters)
            .add(1, "spawn in bulk with a null", StructureCalls::spawnWithNull)
            .add(2, "copy through JSON", StructureCalls::copy)
            .add(24, "despawn", StructureCalls::despawn)
            .add(36, "add", dice -> add(dice, dice.type()))
            .add(3, "add to many", dice -> addToMany(dice, dice.type()))
            .add(20, "remove", StructureCalls::remove)
            .add(1, "clear", dice -> Call.doing(RealmWorld::clear, Model::clear))
            .add(16, "update", dice -> Call.doing(RealmWorld::update, Model::update));

    private StructureCalls() {}

    static Call spawnWalkers(Dice dice, int count) {
        List<Walker> walkers = Stream.generate(() -> walker(dice)).limit(count).toList();
        return Call.doing(
                world -> world.spawnWalker(count, walkers::get),
                model -> model.spawnAll(walkers.stream()
                        .map(walker -> List.of(Parts.of(walker)))
                        .toList()));
    }

    private static Call spawnWalker(Dice dice) {
        Walker walker = walker(dice);
        return new Call(world -> world.spawn(walker), model -> model.spawn(Parts.of(walker)));
    }

    private static Call spawnHunter(Dice dice) {
        Hunter hunter = hunter(dice);
        return new Call(world -> world.spawn(hunter), model -> model.spawn(Parts.of(hunter)));
    }

    private static Call spawnHunters(Dice dice) {
        List<Hunter> hunters = List.of(hunter(dice), hunter(dice), hunter(dice));
        return Call.doing(
                world -> world.spawnHunter(hunters.size(), hunters::get),
                model -> model.spawnAll(hunters.stream()
                        .map(hunter -> List.of(Parts.of(hunter)))
                        .toList()));
    }

    private static Call spawnSign(Dice dice) {
        Sign sign = new Sign(dice.value(Label.class), dice.value(Traits.class));
        return new Call(world -> world.spawn(sign), model -> model.spawn(Parts.of(sign)));
    }

    private static Call spawnWithNull(Dice dice) {
        Sign whole = new Sign(dice.value(Label.class), dice.value(Traits.class));
        return Call.refused(world -> world.spawnSign(3, i -> i < 2 ? whole : new Sign(null, null)));
    }

    private static Call copy(Dice dice) {
        Entity original = dice.entity();
        return new Call(world -> world.spawnJson(world.entity(original).toJson()), model -> model.spawnCopy(original));
    }

    private static Call despawn(Dice dice) {
        Entity entity = dice.entity();
        return Call.doing(world -> world.despawn(entity), model -> model.despawn(entity));
    }

    private static <C extends Record> Call add(Dice dice, Class<C> type) {
        Entity entity = dice.entity();
        C value = dice.value(type);
        return Call.doing(
                world -> world.entity(entity).add(type, value), model -> model.add(model.handle(entity), value));
    }

    /** Changes of one kind in a row land as a batch, in which repeated and dead entities leave gaps. */
    private static <C extends Record> Call addToMany(Dice dice, Class<C> type) {
        List<Call> adds = Stream.generate(() -> add(dice, type)).limit(8).toList();
        return new Call(
                world -> adds.stream().map(add -> add.outcome(world)).toList(),
                model -> adds.stream().map(add -> add.outcome(model)).toList());
    }

    private static Call remove(Dice dice) {
        Entity entity = dice.entity();
        Class<?> type = dice.typeOf(entity);
        return Call.doing(
                world -> world.entity(entity).remove(type), model -> model.remove(model.handle(entity), type));
    }

    static Hunter hunter(Dice dice) {
        return new Hunter(dice.value(Position.class), dice.value(Health.class), dice.value(Target.class));
    }

    private static Walker walker(Dice dice) {
        return new Walker(dice.value(Position.class), dice.value(Velocity.class), dice.value(Health.class));
    }
}
