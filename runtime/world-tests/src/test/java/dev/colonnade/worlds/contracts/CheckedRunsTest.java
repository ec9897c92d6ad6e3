package dev.colonnade.worlds.contracts;

import static dev.colonnade.worlds.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checked mode where it does not compare every table after every call: in many runs, and in lifecycle systems. */
class CheckedRunsTest {
    @Component
    record Paint(int coats) {}

    @Component
    @Sparse
    record Chosen() {}

    @Component
    record Vandal() {}

    @Archetype
    record Plank(Paint paint) {}

    @View
    record Painted(Paint paint) {}

    @Resource
    record Slip(int from, int onto) {}

    static final class Painter {
        @System
        @With(Chosen.class)
        static void brush(@Writes PaintColumns paint, Rows rows, Slip slip) {
            paint.coats()[rows.from()]++;
            if (rows.from() == slip.from()) {
                paint.coats()[slip.onto()]++;
            }
        }

        @System
        @OnAdd(Vandal.class)
        static void spray(Entity self, PaintedQuery fence) {
            fence.paint(0).coats()[5]++;
        }
    }

    @World(systems = Painter.class, archetypes = Plank.class)
    interface Fence {}

    private static FenceWorld fence(Slip slip) {
        FenceWorld world = FenceWorld.builder().set(slip).checked(true).build();
        world.spawnPlank(100, i -> new Plank(new Paint(0)));
        List<Entity> planks = world.entities();
        for (int row = 0; row < planks.size(); row += 2) {
            world.entity(planks.get(row)).add(new Chosen());
        }
        return world;
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "14, 16", "16, 18", "16, 14", "50, 0", "50, 51", "50, 98", "98, 96", "98, 99"})
    void aWriteOutsideAnyRunIsFoundWithItsRow(int from, int onto) {
        try (FenceWorld world = fence(new Slip(from, onto))) {
            assertRefused(() -> world.tick(1), "Painter.brush", "Paint.coats in row " + onto + " ", "outside its run");
        }
    }

    @Test
    void writesWithinEachRunPass() {
        try (FenceWorld world = fence(new Slip(50, 50))) {
            world.tick(1);
            world.tick(1);

            assertThat(world.plankTable().get(50).paint().coats()).isEqualTo(4);
        }
    }

    @Test
    void aLifecycleSystemMayNotWriteTheArraysOfAQuery() {
        try (FenceWorld world = fence(new Slip(0, 0))) {
            assertRefused(
                    () -> world.commands().draft().with(new Vandal()).spawn(), "Painter.spray", "declares as read");
        }
    }
}
