package dev.colonnade.worlds.listeners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.MutableHierarchy;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRestore;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A world with a stand-in for a physics library. */
@World(
        systems = {Yard.Census.class, Yard.Physics.class},
        archetypes = Yard.Crate.class,
        events = Yard.Parted.class)
interface Yard {
    @Component
    @Tracked
    record Place(int x) {}

    @Component
    @Tracked
    record Solid(int mass, @Indexed @Transient int body) {}

    @Component
    record Ghost() {}

    @Component
    record Tint(int rgb) {}

    @Archetype
    record Crate(Place place, Solid solid) {}

    @Resource
    record Counts(int gone, int changed, int parted) {}

    @Event
    record Parted(int body) {}

    @Params
    record Tools(
            Entity self,
            Commands commands,
            PlaceMut.ById places,
            CountsMut counts,
            Emitter<Parted> parted,
            MutableHierarchy links) {}

    final class Census {
        private Census() {}

        @System
        @OnUnmatch
        @With(Tint.class)
        static void fade(CountsMut counts) {
            counts.gone(counts.gone() + 1);
        }

        @System
        @Changed(Solid.class)
        static void notice(CountsMut counts) {
            counts.changed(counts.changed() + 1);
        }

        @System
        static void hear(Parted parted, CountsMut counts) {
            counts.parted(counts.parted() + 1);
        }
    }

    final class Physics {
        final List<String> calls = new ArrayList<>();
        final Map<Integer, Entity> bodies = new HashMap<>();
        final List<Entity> parentsAtTheEnd = new ArrayList<>();
        BiConsumer<SolidMut, Tools> onCreate = (solid, tools) -> {};
        Emitter<Parted> contacts = parted -> {};
        int restores;
        private int made;

        @System
        @OnMatch
        @Without(Ghost.class)
        void create(Place place, SolidMut solid, Optional<Tint> tint, Tools tools) {
            solid.body(++made);
            assertThat(bodies).doesNotContainValue(tools.self());
            bodies.put(made, tools.self());
            calls.add("create " + place.x() + tint.map(t -> " tinted").orElse(""));
            onCreate.accept(solid, tools);
        }

        @System
        @OnUnmatch
        @Without(Ghost.class)
        void destroy(Entity self, Place place, Solid solid, Optional<Tint> tint, Hierarchy links) {
            parentsAtTheEnd.add(links.parent(self));
            assertThat(bodies.remove(solid.body())).isEqualTo(self);
            calls.add("destroy " + place.x() + tint.map(t -> " tinted").orElse(""));
            contacts.emit(new Parted(solid.body()));
        }

        @System
        @OnRestore
        void count() {
            restores++;
        }

        void expect(String... expected) {
            assertThat(calls).containsExactly(expected);
            calls.clear();
        }
    }
}
