package dev.colonnade.worlds.sparse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import dev.colonnade.worlds.sparse.Forest.Burning;
import dev.colonnade.worlds.sparse.Forest.Leaves;
import dev.colonnade.worlds.sparse.Forest.Place;
import dev.colonnade.worlds.sparse.Forest.Tree;
import dev.colonnade.worlds.sparse.Forest.Wet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Lifecycle systems and listeners hear of a sparse component as they would of any other. */
class SparseLifecycleTest {
    static final class Alarm {
        final List<String> calls = new ArrayList<>();

        @System
        @OnAdd(Burning.class)
        void lit(Place place, Burning burning) {
            calls.add("lit " + place.x() + " for " + burning.seconds());
        }

        @System
        @OnRemove(Burning.class)
        void out(Burning burning) {
            calls.add("out with " + burning.seconds());
        }

        @System
        @OnRemove(Leaves.class)
        @With(Wet.class)
        void rots(Place place) {
            calls.add("rots " + place.x());
        }

        @System
        @OnMatch
        @Without(Wet.class)
        void smokes(Burning burning) {
            calls.add("smokes " + burning.seconds());
        }

        @System
        @OnUnmatch
        @Without(Wet.class)
        void clears(Burning burning) {
            calls.add("clears " + burning.seconds());
        }
    }

    @World(systems = Alarm.class, archetypes = Tree.class)
    interface Station {}

    private final Alarm alarm = new Alarm();
    private final StationWorld world = StationWorld.builder(alarm).build();
    private final List<Entity> trees = Forest.plant(world, 3);
    private final StationEntity oak = world.entity(trees.get(1));

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void everyValueThatComesOrGoesIsHeardOf() {
        assertThat(after(() -> oak.add(new Burning(5)))).containsExactly("lit 1 for 5", "smokes 5");
        assertThat(after(() -> oak.add(new Burning(6)))).containsExactly("out with 5", "lit 1 for 6");
        assertThat(after(oak::removeBurning)).containsExactly("out with 6", "clears 6");
        assertThat(after(oak::removeBurning)).isEmpty();
    }

    @Test
    void spawnsAndDespawnsCountOnlyForThoseThatHoldIt() {
        assertThat(after(() -> world.spawn(Forest.tree(3)))).isEmpty();
        assertThat(after(() -> world.commands()
                        .draft(Forest.tree(4))
                        .with(new Burning(2))
                        .spawn()))
                .containsExactly("lit 4 for 2", "smokes 2");
        oak.add(new Wet());
        world.update();

        assertThat(after(world::clear)).containsExactlyInAnyOrder("rots 1", "out with 2", "clears 2");
    }

    @Test
    void aListenerHearsTheNetEffectOfALanding() {
        oak.add(new Burning(5));
        world.update();

        assertThat(after(() -> oak.add(new Wet()).removeWet())).isEmpty();
        assertThat(after(oak::removeLeaves)).isEmpty();
        assertThat(after(() -> oak.add(new Wet()))).containsExactly("clears 5");
        assertThat(after(oak::removeWet)).containsExactly("smokes 5");
    }

    @Test
    void aRestoreCallsListenersForTheEntitiesThatDiffer() {
        Forest.give(world, trees, x -> x < 2, Burning::new);
        Snapshot before = world.snapshot();
        oak.add(new Wet());
        Forest.give(world, trees, x -> x == 2, Burning::new);

        assertThat(after(() -> world.restore(before))).containsExactly("clears 2", "smokes 1");
    }

    @Test
    void closingEndsEveryValue() {
        Forest.give(world, trees, x -> x == 2, Burning::new);
        alarm.calls.clear();

        world.close();

        assertThat(alarm.calls).containsExactly("out with 2", "clears 2");
    }

    private List<String> after(Runnable change) {
        alarm.calls.clear();
        change.run();
        world.update();
        return alarm.calls;
    }
}
