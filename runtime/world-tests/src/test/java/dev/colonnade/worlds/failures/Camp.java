package dev.colonnade.worlds.failures;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Changes;
import dev.colonnade.Codec;
import dev.colonnade.Commands;
import dev.colonnade.EcsWorld;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.Pending;
import dev.colonnade.Spawner;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.OnAdd;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRemove;
import dev.colonnade.annotation.OnRestore;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A world in which a landing has every kind of listener, and whose instance systems do what a test scripts. */
@World(
        systems = {Camp.Outside.class, Camp.Rules.class, Camp.Stable.class},
        archetypes = {Camp.Orc.class, Camp.Crate.class},
        views = Camp.Living.class,
        phases = @Phase(name = "draw", systems = Camp.Screen.class))
interface Camp {
    @Tracked
    @Component
    record Health(int points) {}

    @Component
    record Name(@Indexed String text) {}

    @Component
    record Burning(float seconds) {}

    @Component
    record Cargo(Object load) {}

    @Tracked
    @Component
    record Rope(
            @Indexed Entity to,
            List<Entity> via,
            int knots,
            @Transient int body) {}

    @Archetype
    record Orc(Health health, Name name) {}

    @Archetype
    record Crate(Cargo cargo) {}

    @Event
    record Hit(int damage) {}

    @Resource
    record Tally(int hits) {}

    @View
    record Living(Entity entity, Health health) {}

    final class Outside {
        final List<Object> notes = new ArrayList<>();
        final Stable stable = new Stable(notes);
        Consumer<Emitter<Hit>> poll = hits -> {};
        Consumer<Emitter<Hit>> greet = hits -> {};

        @System
        void poll(Emitter<Hit> hits) {
            poll.accept(hits);
        }

        @System
        @OnAdd(Name.class)
        void greet(Name name, Emitter<Hit> hits) {
            notes.add(name);
            greet.accept(hits);
        }

        @System
        @OnRemove(Health.class)
        void mourn(Entity self, Hierarchy links) {
            notes.add(List.of(self, links.parent(self)));
        }
    }

    final class Rules {
        private Rules() {}

        @System
        static void count(Hit hit, TallyMut tally) {
            tally.hits(tally.hits() + 100 / hit.damage());
        }

        @System
        @Changed(Health.class)
        static void ignite(Entity self, Health health, @Parent Optional<Health> parent, Changes<Burning> fire) {
            if (health.points() % 3 == 0) {
                fire.add(self, new Burning(1));
            }
        }

        @System
        @Changed(Health.class)
        @Despawns
        static boolean die(Health health) {
            return health.points() <= 0;
        }

        @System(flush = true)
        static void loot(Burning burning, Spawner<Crate> crates) {
            crates.spawn(new Crate(new Cargo("ash")));
        }

        @System
        @OnAdd(Health.class)
        static void vet(Health health) {
            if (health.points() > 1000) {
                throw new IllegalArgumentException("too healthy");
            }
        }

        @System
        @OnRemove(Name.class)
        static void bequeath(Name name, Spawner<Crate> crates) {
            crates.spawn(new Crate(new Cargo(name.text().substring(1))));
        }
    }

    /** Listeners and commands, which only entities with a {@link Rope} set off. */
    final class Stable {
        private final List<Object> notes;

        Stable(List<Object> notes) {
            this.notes = notes;
        }

        @System
        static void breed(Entity self, Rope rope, Commands commands, Pending<Health> health) {
            if (health.has(self) && rope.knots() == 1) {
                commands.addIfAbsent(commands.copy(self), new Burning(3));
                commands.draft().with(new Rope(self, List.of(), 2, 0)).spawn();
            }
        }

        @System
        @OnMatch
        @Without(Burning.class)
        void tie(Entity self, RopeMut rope) {
            rope.body(1);
            notes.add(List.of("tie", self));
        }

        @System
        @OnUnmatch
        @Without(Burning.class)
        void untie(Entity self, Rope rope) {
            notes.add(List.of("untie", self, rope));
        }

        @System
        @OnUnmatch
        @With(Rope.class)
        static void fray(Health health, Commands commands) {
            commands.draft().with(new Cargo("fibre")).with(new Burning(1)).spawn();
        }

        @System
        @OnRestore
        void recount(Entity self, Rope rope) {
            notes.add(List.of("recount", self, rope));
        }
    }

    final class Screen {
        @System
        void show(Hit hit) {
            if (hit.damage() < 0) {
                throw new IllegalStateException("cannot draw that");
            }
        }
    }

    static CampWorld.Builder builder(Outside outside) {
        return CampWorld.builder(outside, outside.stable, new Screen())
                .set(new Tally(0))
                .codec(Object.class, Codec.<Object>ofString(Object::toString, text -> text));
    }

    static Orc orc(int points) {
        return new Orc(new Health(points), new Name("orc" + points % 5));
    }

    static String text(EcsWorld world) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        return out.toString(UTF_8);
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
