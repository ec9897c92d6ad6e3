package dev.colonnade.worlds.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.Pending;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** In a deep hierarchy a {@code Pending} stops climbing and keeps a list, which must give the same answers. */
class DeepPendingTest {
    private static final int KNOTS = 400;

    @Component
    record Strain(int newtons) {}

    @Archetype
    record Knot(Strain strain) {}

    static final class Oracle {
        final List<Entity> knots = new ArrayList<>();
        List<Entity> survivors = List.of();
        private final Random random;

        Oracle(int seed) {
            random = new Random(seed);
        }

        @System
        void foretell(Commands commands, MutableHierarchy links, Pending<Strain> strains) {
            for (int round = 0; round < 6; round++) {
                Entity knot = knots.get(KNOTS / 4 + random.nextInt(3 * KNOTS / 4));
                switch (round == 0 ? 0 : random.nextInt(4)) {
                    case 0, 1 -> commands.despawn(knot);
                    case 2 -> links.detach(knot);
                    default -> insertDroppedCopyAbove(knot, commands, links);
                }
                survivors = knots.stream().filter(strains::has).toList();
            }
        }

        private static void insertDroppedCopyAbove(Entity knot, Commands commands, MutableHierarchy links) {
            Entity original = commands.draft().spawn();
            commands.despawn(original);
            Entity copy = commands.copy(original);
            if (!links.parent(knot).equals(Entity.NONE)) {
                links.attach(copy, links.parent(knot));
            }
            links.attach(knot, copy);
        }
    }

    @World(systems = Oracle.class, archetypes = Knot.class)
    interface Rope {}

    @Test
    void itForetellsWhoSurvivesAsDespawnsLinksAndCopiesCome() {
        for (int seed = 0; seed < 60; seed++) {
            Oracle oracle = new Oracle(seed);
            try (RopeWorld world = RopeWorld.builder(oracle).build()) {
                world.spawnKnot(KNOTS, i -> new Knot(new Strain(i)));
                oracle.knots.addAll(world.entities());
                for (int i = 1; i < KNOTS; i++) {
                    world.hierarchy().attach(oracle.knots.get(i), oracle.knots.get(i - 1));
                }

                world.tick(1);

                assertThat(oracle.survivors)
                        .as("seed %d", seed)
                        .isEqualTo(oracle.knots.stream().filter(world::isAlive).toList());
            }
        }
    }
}
