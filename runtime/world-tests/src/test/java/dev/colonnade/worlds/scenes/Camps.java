package dev.colonnade.worlds.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.worlds.scenes.Camp.Bonds;
import dev.colonnade.worlds.scenes.Camp.Name;
import dev.colonnade.worlds.scenes.Camp.Rope;
import dev.colonnade.worlds.scenes.Camp.Watch;
import java.util.List;
import java.util.stream.Collectors;

/** What the tests of copies and scenes share. */
final class Camps {
    private Camps() {}

    static CampWorld.Builder builder(Watch watch) {
        return CampWorld.builder(watch).codec(Rope.class, Rope.CODEC);
    }

    static Entity spawn(CampWorld world, String name, Entity parent) {
        Entity entity =
                world.commands().draft().with(new Name(name, new Object())).spawn();
        if (!parent.equals(Entity.NONE)) {
            world.hierarchy().attach(entity, parent);
        }
        return entity;
    }

    /** Returns a tree as {@code root(first second(third))}. */
    static String outline(CampWorld world, Entity root) {
        List<Entity> children = world.hierarchy().children(root);
        return world.entity(root).getName().text()
                + (children.isEmpty()
                        ? ""
                        : children.stream()
                                .map(child -> outline(world, child))
                                .collect(Collectors.joining(" ", "(", ")")));
    }

    static void assertBonds(Bonds bonds, Entity inner, Entity outer) {
        assertThat(bonds)
                .usingRecursiveComparison()
                .ignoringFields("order.flag")
                .isEqualTo(Bonds.to(inner, outer));
    }
}
