package dev.colonnade.worlds.scenes;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.SavedValue;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;

/** A world with references in every kind of field. */
@World(
        systems = Camp.Watch.class,
        components = {Camp.Name.class, Camp.Bonds.class, Camp.Ranks.class})
interface Camp {
    record Link(Entity to) {}

    sealed interface Order permits Follow, Rest {}

    record Follow(
            Entity leader, List<String> words, @Transient Object flag) implements Order {}

    record Rest() implements Order {}

    /** A class that only its codec can look into. */
    final class Rope {
        static final Codec<Rope> CODEC = new Codec<>() {
            @Override
            public Object encode(Rope rope) {
                return Map.of("ends", List.of(rope.end));
            }

            @Override
            public Rope decode(SavedValue saved) {
                return new Rope(saved.get("ends").asList().get(0).asEntity());
            }
        };

        final Entity end;

        Rope(Entity end) {
            this.end = end;
        }
    }

    @Component
    @Tracked
    record Name(@Indexed String text, @Transient Object sprite) {}

    @SuppressWarnings("ArrayRecordComponent") // Users have them.
    @Component
    record Bonds(
            Entity plain,
            Link nested,
            List<Entity> list,
            Entity[] array,
            Map<Entity, Optional<Link>> map,
            Order order,
            Rope rope) {
        static Bonds to(Entity inner, Entity outer) {
            Map<Entity, Optional<Link>> map = new LinkedHashMap<>();
            map.put(inner, Optional.of(new Link(outer)));
            map.put(outer, Optional.of(new Link(inner)));
            return new Bonds(
                    inner,
                    new Link(outer),
                    List.of(inner, outer),
                    new Entity[] {outer, inner},
                    map,
                    new Follow(inner, List.of("1v0", "2v0"), "flag"),
                    new Rope(inner));
        }
    }

    @Component
    record Ranks(Map<Entity, Integer> byEntity, SortedSet<Entity> queue) {}

    final class Watch {
        final List<String> calls = new ArrayList<>();
        Runnable step = () -> {};

        @System
        @Changed(Name.class)
        void changed(Name name) {
            calls.add("changed " + name.text());
        }

        @System
        void run() {
            step.run();
        }

        @System
        @OnAdd(Name.class)
        void added(Entity self, Name name, Hierarchy links) {
            calls.add("added " + name.text() + " with " + links.children(self).size());
            if (name.text().equals("cursed")) {
                throw new IllegalStateException("cursed");
            }
        }

        @System
        @OnRemove(Name.class)
        void removed(Entity self, Name name, Hierarchy links) {
            calls.add("removed " + name.text() + " of " + links.parent(self));
        }
    }
}
