package dev.colonnade.explorer.history;

import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.List;

/** Worlds that make a replay hard. */
final class Awkward {
    private Awkward() {}

    @Component
    record Count(int value) {}

    @Component
    record Bag(List<String> items, @Transient StringBuilder trail) {}

    @Archetype
    record Thing(Count count, Bag bag) {}

    @Scratch
    static final class Grid {
        final int size;
        int uses;

        Grid(int size) {
            this.size = size;
        }
    }

    static final class Counting {
        @System
        static Count count(Count count) {
            return new Count(count.value() + 1);
        }
    }

    static final class Hoarding {
        @System
        static void hoard(Bag bag) {
            bag.items().add("more");
            if (bag.trail() != null) {
                bag.trail().append('.');
            }
        }
    }

    static final class Mapping {
        @System
        static void map(@Writes Grid grid) {
            grid.uses += grid.size;
        }
    }

    static final class Pushing {
        @System
        Count push(Count count) {
            return new Count(count.value() + 1);
        }
    }

    @World(systems = Counting.class, archetypes = Thing.class)
    interface Tame {}

    /** Changes objects in place. */
    @World(systems = Hoarding.class)
    interface Hoard extends Tame {}

    /** Has a scratch that the explorer cannot make. */
    @World(systems = Mapping.class)
    interface Mapped extends Tame {}

    /** Cannot be recorded. */
    @World(systems = Pushing.class, archetypes = Thing.class)
    interface Pushed {}

    static Thing thing() {
        return new Thing(new Count(0), new Bag(new ArrayList<>(List.of("first")), new StringBuilder()));
    }
}
