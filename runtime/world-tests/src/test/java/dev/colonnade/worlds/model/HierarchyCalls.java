package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import java.util.function.Function;
import java.util.stream.Stream;

/** Attaching, detaching and walking. */
final class HierarchyCalls {
    static final Menu<Function<Dice, Call>> MENU = new Menu<Function<Dice, Call>>()
            .add(12, "attach", HierarchyCalls::attach)
            .add(3, "detach", HierarchyCalls::detach)
            .add(3, "walk the children", HierarchyCalls::walk);

    private HierarchyCalls() {}

    private static Call attach(Dice dice) {
        Entity child = dice.entity();
        Entity parent = dice.entity();
        return Call.doing(world -> world.hierarchy().attach(child, parent), model -> model.attach(child, parent));
    }

    private static Call detach(Dice dice) {
        Entity child = dice.entity();
        return Call.doing(
                world -> world.hierarchy().detach(child), model -> model.link(model.handle(child), Entity.NONE));
    }

    private static Call walk(Dice dice) {
        Entity parent = dice.entity();
        return new Call(
                world -> Stream.iterate(
                                world.hierarchy().firstChild(parent),
                                child -> !child.equals(Entity.NONE),
                                world.hierarchy()::nextSibling)
                        .toList(),
                model -> model.hierarchy.children(model.handle(parent)));
    }
}
