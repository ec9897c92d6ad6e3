package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.NoSuchEntityException;
import dev.colonnade.worlds.model.Realm.Bundle;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Knot;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Seal;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Vec;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Trees whose members refer to each other, and their copies and scenes. */
final class TreeCalls {
    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .add(3, "spawn a tree", TreeCalls::spawnTree)
            .add(2, "copy and link", TreeCalls::copyAndLink)
            .add(4, "spawn a scene", TreeCalls::spawnScene)
            .add(1, "spawn a broken scene", TreeCalls::spawnBrokenScene);

    private TreeCalls() {}

    private static Call spawnTree(Dice dice) {
        Position position = dice.value(Position.class);
        Health health = dice.value(Health.class);
        Entity outsider = dice.entity();
        boolean deep = dice.oneIn(2);
        BiConsumer<Commands, BiConsumer<Entity, Entity>> plant = (commands, attach) -> {
            Entity root = commands.draft().with(position).spawn();
            Entity child = commands.draft().with(label(root, outsider)).spawn();
            Entity last = commands.draft().with(label(child, root)).spawn();
            attach.accept(child, root);
            attach.accept(last, deep ? child : root);
            commands.add(root, new Target(last));
            commands.add(last, health);
        };
        return Call.doing(
                world -> plant.accept(world.commands(), world.hierarchy()::attach),
                model -> plant.accept(new ModelCommands(model), model::attach));
    }

    private static Label label(Entity first, Entity second) {
        Seal inner = new Bundle(List.of(new Knot(first)), Map.of(new Vec(0, 0), second));
        return new Label("elm", null, null, new Bundle(List.of(inner), Map.of(new Vec(1, 1), first)), 3);
    }

    /** Links a copy that has yet to land, and may never. */
    static Call copyAndLink(Dice dice) {
        Entity original = dice.parent();
        Entity other = dice.oneIn(3) ? original : dice.entity();
        boolean above = dice.oneIn(2);
        boolean doomed = dice.oneIn(4);
        BiConsumer<Commands, BiConsumer<Entity, Entity>> copy = (commands, attach) -> {
            if (doomed) {
                commands.despawn(original);
            }
            Entity root = commands.copy(original);
            attach.accept(above ? other : root, above ? root : other);
        };
        return Call.doing(
                world -> copy.accept(world.commands(), world.hierarchy()::attach),
                model -> copy.accept(new ModelCommands(model), model::attach));
    }

    private static Call spawnScene(Dice dice) {
        List<Entity> listed = Stream.generate(() -> dice.oneIn(2) ? dice.parent() : dice.entity())
                .limit(dice.random.nextInt(4))
                .toList();
        return new Call(
                world -> world.spawnScene(world.sceneJson(listed)), model -> ModelTrees.spawnScene(model, listed));
    }

    private static Call spawnBrokenScene(Dice dice) {
        Entity root = dice.parent();
        return new Call(
                world -> {
                    String json = world.sceneJson(List.of(root));
                    return world.spawnScene(json.substring(0, json.lastIndexOf('}')));
                },
                model -> model.entities.isAlive(root) ? ColonnadeException.class : NoSuchEntityException.class);
    }
}
