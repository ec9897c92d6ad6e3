package dev.colonnade.worlds.sorting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Cursor;
import dev.colonnade.Entity;
import dev.colonnade.MutableLookup;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.internal.Tuning;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A cursor starts from its last order, which must never show in the next. */
class SortedCursorTest {
    @Component
    record Depth(float value) {}

    @Component
    record Shaded() {}

    @Sparse
    @Component
    record Hidden() {}

    @Component
    record Tally(long hash) {}

    @Archetype
    record Prop(Depth depth) {}

    @Archetype
    record Camera(Tally tally) {}

    @View
    @Without(Hidden.class)
    record Shown(Entity entity, Depth depth) {}

    static final class Cameras {
        @System
        static void film(TallyMut tally, ShownQuery shown) {
            long hash = 0;
            for (ShownCursor cursor = byDepth(shown.cursor()); cursor.next(); ) {
                hash = hash * 31 + cursor.id();
            }
            tally.hash(hash);
        }
    }

    @World(
            systems = Cameras.class,
            archetypes = {Prop.class, Camera.class},
            components = Shaded.class,
            views = Shown.class)
    interface Stage {}

    private final SplittableRandom random = new SplittableRandom(1);
    private final StageWorld world = StageWorld.builder().threads(3).build();
    private final ShownQuery query = world.shownQuery();

    @BeforeEach
    void spawn() {
        spawnProps(1000);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void everyFrameIsInTheOrderOfAStableSort() {
        for (int frame = 0; frame < 200; frame++) {
            change();

            assertThat(rest(byDepth(query.cursor()))).isEqualTo(expected());
        }
    }

    @Test
    void eachThreadOfASystemHasAnOrderOfItsOwn() {
        Tuning.alwaysParallel(world);
        world.spawnCamera(24, i -> new Camera(new Tally(0)));
        for (int frame = 0; frame < 30; frame++) {
            change();
            world.tick(1);

            long hash = expected().stream().mapToLong(Entity::id).reduce(0, (sum, id) -> sum * 31 + id);
            assertThat(world.entities(Tally.class))
                    .map(world.lookup(Tally.class)::get)
                    .containsOnly(new Tally(hash));
        }
    }

    @Test
    void aSortInsideAWalkOrAKeyLeavesTheOuterOneAlone() {
        ShownCursor inner = query.newCursor();
        ShownCursor outer = query.cursor().sortByDouble(row -> {
            if (row.id() % 100 == 0) {
                inner.sortByLong(other -> -other.id());
            }
            return row.depth().value();
        });
        List<Entity> seen = new ArrayList<>();
        while (outer.next()) {
            seen.add(outer.entity());
            if (seen.size() % 100 == 0) {
                assertThat(rest(inner.sortByInt(row -> 0))).isEqualTo(query.entities());
            }
        }

        assertThat(seen).isEqualTo(expected());
    }

    @Test
    void aKeyThatThrowsLeavesTheCursorOnItsRowAndTheNextSortRight() {
        List<Entity> rows = query.entities();
        ShownCursor cursor = byDepth(query.cursor());

        assertThatThrownBy(() -> cursor.sortByInt(row -> row.entity().equals(rows.get(400)) ? refuse() : 1))
                .hasMessage("no key");

        assertThat(cursor.entity()).isEqualTo(rows.get(400));
        assertThat(rest(cursor)).isEqualTo(rows.subList(401, rows.size()));
        change();
        assertThat(rest(byDepth(cursor))).isEqualTo(expected());
    }

    @Test
    void aKeyThatSpawnsIntoTheQueryIsRefused() {
        assertThatThrownBy(() -> query.cursor()
                        .sortByLong(row -> world.spawn(new Prop(new Depth(0))).id()))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContaining("during a loop");
    }

    @Test
    void trimmingTheWorldDisturbsNeitherASortNorAWalk() {
        spawnProps(1);
        ShownCursor cursor = byDepth(query.cursor()).sortByDouble(row -> {
            if (row.id() % 300 == 0) {
                world.trimToSize();
            }
            return row.depth().value();
        });
        assertThat(cursor.next()).isTrue();

        world.trimToSize();

        assertThat(rest(cursor)).isEqualTo(expected().subList(1, query.size()));
    }

    @Test
    void aWalkThatLostRowsIsStillRefusedAfterATrim() {
        ShownCursor cursor = byDepth(query.cursor());
        world.despawn(query.entities().get(0));
        world.update();
        world.trimToSize();

        assertThatThrownBy(cursor::next).hasMessageContaining("during a loop");
        assertThat(rest(byDepth(cursor))).isEqualTo(expected());
    }

    private static int refuse() {
        throw new IllegalStateException("no key");
    }

    /** Depths are multiples of a step, so that many are equal. */
    private Depth depth(float near, int steps) {
        return new Depth((Math.round(near * 10) + random.nextInt(-steps, steps + 1)) / 10f);
    }

    private void spawnProps(int count) {
        world.spawnProp(count, i -> new Prop(depth(0, 500)));
    }

    private void change() {
        MutableLookup<Depth> depths = world.lookup(Depth.class);
        List<Entity> all = world.entities(Depth.class);
        List<Entity> some =
                all.stream().filter(entity -> random.nextInt(30) == 0).toList();
        all.forEach(entity -> depths.set(entity, depth(depths.get(entity).value(), 1)));
        switch (random.nextInt(12)) {
            case 0 -> some.forEach(world::despawn);
            case 1 -> spawnProps(random.nextInt(60));
            case 2 -> some.forEach(entity -> world.entity(entity).add(new Shaded()));
            case 3 -> some.forEach(entity -> world.entity(entity).add(new Hidden()));
            case 4 ->
                world.entities(Hidden.class).stream()
                        .limit(20)
                        .forEach(entity -> world.entity(entity).removeHidden());
            case 5 ->
                all.forEach(entity ->
                        depths.set(entity, new Depth(-depths.get(entity).value())));
            case 6 -> world.trimToSize();
            default -> {}
        }
        world.update();
    }

    private List<Entity> expected() {
        List<Entity> entities = new ArrayList<>();
        query.sorted(Comparator.comparingDouble(row -> row.depth().value())).forEach(row -> entities.add(row.entity()));
        return entities;
    }

    private static ShownCursor byDepth(ShownCursor cursor) {
        return cursor.sortByDouble(row -> row.depth().value());
    }

    private static List<Entity> rest(Cursor cursor) {
        List<Entity> entities = new ArrayList<>();
        while (cursor.next()) {
            entities.add(cursor.entity());
        }
        return entities;
    }
}
