package dev.colonnade.worlds.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Record keys whose {@code equals} is not that of their fields. */
class OwnEqualsTest {
    record Span(int from, int to) {
        Span {
            if (from == to) {
                throw new IllegalArgumentException("a loop");
            }
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Span span && span.ends().equals(ends());
        }

        private Set<Integer> ends() {
            return Set.of(from, to);
        }

        @Override
        public int hashCode() {
            return ends().hashCode();
        }
    }

    record Town(String name) {
        @Override
        public final boolean equals(@Nullable Object other) {
            return other instanceof Town town && town.name.equalsIgnoreCase(name);
        }

        @Override
        public final int hashCode() {
            return name.toLowerCase(Locale.ROOT).hashCode();
        }
    }

    /** Finer than its field's. */
    record Owner(List<String> names) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Owner owner && owner.names == names;
        }

        @Override
        public int hashCode() {
            return java.lang.System.identityHashCode(names);
        }
    }

    record Both<A, B>(A first, B second) {}

    record Level(int number) {
        Level {
            if (number < 0) {
                throw new IllegalArgumentException("underground");
            }
        }
    }

    @Component
    record Bridge(
            float toll,
            @Indexed Span span,
            @Indexed Both<Town, Entity> keeper,
            @Indexed Owner owner,
            @Indexed Level level) {}

    @Archetype
    record Crossing(Bridge bridge) {}

    static final class Works {
        @System
        static void extend(BridgeMut bridge) {
            bridge.spanTo(bridge.spanTo() + 1);
        }
    }

    @World(systems = Works.class, archetypes = Crossing.class)
    interface River {}

    private final RiverWorld world = RiverWorld.builder().build();
    private final BridgeIndex bridges = world.bridgeIndex();

    private Entity bridge(int from, int to, String town) {
        return world.spawn(new Crossing(new Bridge(
                0,
                new Span(from, to),
                new Both<>(new Town(town), Entity.NONE),
                new Owner(new ArrayList<>()),
                new Level(0))));
    }

    @Test
    void keysWithOtherFieldsMayBeEqual() {
        Entity there = bridge(1, 4, "a");
        Entity back = bridge(4, 1, "a");
        Entity other = bridge(2, 3, "a");
        Snapshot start = world.snapshot();
        assertThat(bridges.bySpan(new Span(4, 1))).containsExactly(there, back);

        world.tick(1);
        assertThat(bridges.bySpan(new Span(5, 1))).containsExactly(there);
        assertThat(bridges.bySpan(new Span(4, 2))).containsExactly(back, other);

        world.restore(start);
        assertThat(bridges.bySpan(new Span(1, 4))).containsExactly(there, back);
    }

    @Test
    void aRecordInsideAKeyIsAskedToo() {
        Entity first = bridge(1, 2, "Bath");
        Entity second = bridge(1, 2, "BATH");
        bridge(1, 2, "York");
        assertThat(bridges.byKeeper(new Both<>(new Town("bath"), Entity.NONE))).containsExactly(first, second);
        assertThat(bridges.byKeeper(new Both<>(new Town("bath"), first))).isEmpty();
    }

    @Test
    void keysWithEqualFieldsMayDiffer() {
        Entity first = bridge(1, 2, "a");
        Entity second = bridge(1, 2, "a");
        Owner owner = world.entity(first).getBridge().owner();
        assertThat(bridges.byOwner(owner)).containsExactly(first);
        world.bridgeById().ownerNames(second, owner.names());
        assertThat(bridges.byOwner(owner)).containsExactly(first, second);
    }

    @Test
    void fieldsThatTheConstructorRefusesFailOnlyReads() {
        Entity bridge = bridge(2, 1, "a");
        world.tick(1);
        assertThatThrownBy(() -> bridges.bySpan(new Span(7, 8)))
                .isInstanceOf(ColonnadeException.class)
                .hasMessageContainingAll("Bridge.span", bridge.toString(), "a loop");
        world.tick(1);
        assertThat(bridges.bySpan(new Span(3, 2))).containsExactly(bridge);
    }

    @Test
    void aKeyWithTheImplicitEqualsIsNeverBuilt() {
        Entity sunk = bridge(1, 2, "a");
        Entity sound = bridge(1, 2, "a");
        world.bridgeById().levelNumber(sunk, -1);
        assertThat(bridges.byLevel(new Level(0))).containsExactly(sound);
    }
}
