package dev.colonnade.worlds.acting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A phase of instance systems may both draw and take input. Only the input counts as a change. */
class InputPhaseTest {
    @Tracked
    @Component
    record Pack(List<String> items, @Transient int icon) {}

    @Archetype
    record Porter(Pack pack) {}

    @Resource
    record Visits(int count) {}

    static final class Scales {
        private Scales() {}

        @System
        @Changed(Pack.class)
        static void weigh(Pack pack, VisitsMut visits) {
            visits.count(visits.count() + 1);
        }
    }

    static final class Window {
        Runnable onInput = () -> {};

        @System
        void animate(PackMut pack) {
            pack.icon(1);
        }

        @System
        void listen() {
            onInput.run();
        }

        @System(flush = true)
        void present() {}
    }

    @World(systems = Scales.class, archetypes = Porter.class, phases = @Phase(name = "frame", systems = Window.class))
    interface Depot {}

    private final Window window = new Window();
    private final DepotWorld world =
            DepotWorld.builder(window).set(new Visits(0)).build();
    private final Entity porter = world.spawn(porter());

    private static Porter porter() {
        return new Porter(new Pack(new ArrayList<>(), 1));
    }

    @BeforeEach
    void seeThePorter() {
        world.tick(1);
    }

    private int visitsAfter(Runnable input) {
        window.onInput = input;
        world.set(new Visits(0));
        world.frame(0);
        world.tick(1);
        return world.getVisits().count();
    }

    @Test
    void aFlushAfterTheAnimationShowsOnlyTheNewRow() {
        assertThat(visitsAfter(() -> world.spawn(porter()))).isEqualTo(1);
    }

    @Test
    void aTransientWriteDoesNotCount() {
        assertThat(visitsAfter(() -> world.packById().icon(porter, 2))).isZero();
    }

    @Test
    void markChangedCounts() {
        assertThat(visitsAfter(() -> {
                    world.packById().icon(porter, 2);
                    world.markChanged(Pack.class);
                }))
                .isEqualTo(1);
    }

    @Test
    void settingAValueThatWasChangedInPlaceCounts() {
        assertThat(visitsAfter(() -> {
                    Pack pack = world.entity(porter).getPack();
                    pack.items().add("rope");
                    world.entity(porter).set(pack);
                }))
                .isEqualTo(1);
    }
}
