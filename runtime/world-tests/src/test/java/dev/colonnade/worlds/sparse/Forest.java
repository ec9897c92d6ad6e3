package dev.colonnade.worlds.sparse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A world with sparse components of each kind, and no systems. */
@World(
        archetypes = {Forest.Tree.class, Forest.Rock.class},
        components = {Forest.Owner.class, Forest.Nest.class},
        views = {Forest.Blaze.class, Forest.Look.class, Forest.Dry.class})
interface Forest {
    @Component
    record Place(int x) {}

    @Component
    record Leaves(int count) {}

    @Component
    @Sparse
    @Tracked
    record Burning(int seconds) {}

    @Component
    @Sparse
    record Wet() {}

    @Component
    @Sparse
    record Owner(@Indexed String name) {}

    @Component
    @Sparse
    record Nest(Entity feeds) {}

    @Archetype
    record Tree(Place place, Leaves leaves) {}

    @Archetype
    record Rock(Place place) {}

    @View
    record Blaze(Entity entity, Place place, Burning burning) {}

    @View
    record Look(Place place, Optional<Burning> burning, Optional<Wet> wet) {}

    @View
    @Without(Wet.class)
    record Dry(Entity entity, Place place) {}

    static Tree tree(int x) {
        return new Tree(new Place(x), new Leaves(0));
    }

    /** Spawns trees whose places count from 0, and returns them in that order. */
    static List<Entity> plant(EcsWorld world, int count) {
        return IntStream.range(0, count)
                .mapToObj(x -> world.commands().draft(tree(x)).spawn())
                .toList();
    }

    /** Adds a component to the trees at some places, and lands it. */
    static void give(EcsWorld world, List<Entity> trees, IntPredicate where, IntFunction<Object> component) {
        IntStream.range(0, trees.size())
                .filter(where)
                .forEach(x -> world.commands().add(trees.get(x), component.apply(x)));
        world.update();
    }

    static List<Integer> places(int count, IntPredicate where) {
        return IntStream.range(0, count).filter(where).boxed().toList();
    }

    static String text(EcsWorld world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        return out.toString(UTF_8);
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
