package dev.colonnade.worlds.parents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.Entity;
import dev.colonnade.SystemException;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A loop has a copy for parents in the child's own table, which must agree with the copies for any other. */
class ParentTablesTest {
    record Span(long low, long high) {}

    @Component
    @Tracked
    record Reach(Span span, Entity root) {}

    @Component
    record Step(int length) {}

    @Component
    record Marked() {}

    @Archetype
    record Node(Reach reach, Step step) {}

    static final class Rules {
        @System
        static Reach optional(
                Entity self, Reach own, Step step, @Parent Optional<Reach> parent, @Parent Optional<Step> parentStep) {
            return next(own, step, parent.orElse(new Reach(own.span(), self)), parentStep.orElse(new Step(0)));
        }

        @System
        static Reach required(Reach own, Step step, @Parent Reach parent, @Parent Step parentStep) {
            return next(own, step, parent, parentStep);
        }
    }

    @World(systems = Rules.class, archetypes = Node.class, components = Marked.class)
    interface Wood {}

    private static final int NODES = 64;

    @ParameterizedTest
    @CsvSource({"optional, 0", "optional, 3", "required, 0", "required, 3"})
    void everyChildSeesWhatItsParentJustBecame(String system, int markOneIn) {
        Random random = new Random(7);
        try (WoodWorld world = WoodWorld.builder().build()) {
            world.systems().disable(system.equals("optional") ? "required" : "optional");
            List<Entity> nodes = new ArrayList<>();
            List<Reach> expected = new ArrayList<>();
            for (int i = 0; i < NODES; i++) {
                Reach start = new Reach(new Span(i, -i), Entity.NONE);
                Entity node = world.spawn(new Node(start, new Step(i)));
                nodes.add(node);
                if (i % 16 != 0) {
                    int parent = random.nextInt(i);
                    world.hierarchy().attach(node, nodes.get(parent));
                    expected.add(next(start, new Step(i), expected.get(parent), new Step(parent)));
                } else {
                    expected.add(
                            system.equals("optional")
                                    ? next(start, new Step(i), new Reach(start.span(), node), new Step(0))
                                    : start);
                }
                if (markOneIn > 0 && random.nextInt(markOneIn) == 0) {
                    world.entity(node).add(new Marked());
                }
            }
            world.update();

            world.tick(1);

            assertThat(nodes).map(world.reachById()::get).isEqualTo(expected);
        }
    }

    @Test
    void aFailureNamesItsOwnRowAndNotTheNext() {
        try (WoodWorld world = WoodWorld.builder().build()) {
            Reach start = new Reach(new Span(0, 0), Entity.NONE);
            Entity root = world.spawn(new Node(start, new Step(1)));
            Entity faulty = world.spawn(new Node(start, new Step(-1)));
            Entity after = world.spawn(new Node(start, new Step(1)));
            world.hierarchy().attach(faulty, root);
            world.hierarchy().attach(after, root);

            assertThatExceptionOfType(SystemException.class)
                    .isThrownBy(() -> world.tick(1))
                    .extracting(SystemException::entity)
                    .isEqualTo(faulty);
        }
    }

    private static Reach next(Reach own, Step step, Reach parent, Step parentStep) {
        if (step.length() < 0) {
            throw new IllegalArgumentException("A step leads forward.");
        }
        Span span = new Span(
                3 * parent.span().low() + step.length(),
                parent.span().high() + own.span().low() * parentStep.length());
        return new Reach(span, parent.root());
    }
}
