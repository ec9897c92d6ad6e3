package dev.colonnade.explorer.history;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Phase;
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

    /** Needs a codec. */
    record Skin(Texture texture) {}

    static final class Texture {}

    @Component
    record Worn(Skin skin) {}

    @Component
    @SuppressWarnings("ArrayRecordComponent") // Its size in memory is what is tested.
    record Cache(int[] numbers, @Transient StringBuilder notes) {}

    static final class Caching {
        @System
        static Cache renew(Cache cache) {
            return new Cache(new int[cache.numbers().length], cache.notes());
        }
    }

    static final class Noting {
        @System
        static void start(Entity self, Count count, Changes<Cache> caches) {
            if (count.value() == 1) {
                caches.add(self, new Cache(new int[0], new StringBuilder()));
            }
        }

        @System
        static void note(Cache cache) {
            cache.notes().append('.');
        }
    }

    static final class Painting {
        int paints;

        @System
        void paint() {
            paints++;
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

    @World(systems = Caching.class)
    interface Cached extends Tame {}

    @World(systems = Noting.class)
    interface Noted extends Tame {}

    @World(phases = @Phase(name = "draw", systems = Painting.class), components = Worn.class)
    interface Painted extends Tame {}

    /** Is driven by a phase of its own, and never ticked. */
    @World(phases = @Phase(name = "solve", systems = Counting.class), archetypes = Thing.class)
    interface Solved {}

    static Thing thing() {
        return new Thing(new Count(0), new Bag(new ArrayList<>(List.of("first")), new StringBuilder()));
    }
}
