package dev.colonnade.worlds.model;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.SavedValue;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Phase;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.World;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The world of the property tests: every field type, and systems that conflict in every way or not at all. */
@World(
        systems = {
            Motion.class,
            Weather.class,
            Wear.class,
            Family.class,
            Combat.class,
            Feud.class,
            Smithy.class,
            Director.class,
            Mirror.class,
            Ledger.class,
            Rites.class,
            Omens.class
        },
        archetypes = {
            Realm.Walker.class,
            Realm.Hunter.class,
            Realm.Sign.class,
            Realm.Ember.class,
            Realm.Herald.class,
            Realm.Dragon.class
        },
        views = {Realm.Body.class, Realm.Source.class},
        phases =
                @Phase(
                        name = "draw",
                        systems = {Effects.class, Screen.class}))
interface Realm {
    enum Mood {
        CALM,
        WARY,
        WILD
    }

    @Inline
    record Vec(float x, float y) {}

    sealed interface Seal {}

    record Wax(Mood mood, Optional<Duration> age) implements Seal {}

    record Bundle(List<Seal> parts, Map<Vec, Entity> owners) implements Seal {}

    /** Holds a reference that only its codec shows. */
    final class Knot implements Seal {
        static final Codec<Knot> CODEC = new Codec<>() {
            @Override
            public Object encode(Knot knot) {
                return List.of(knot.tied);
            }

            @Override
            public Knot decode(SavedValue saved) {
                return new Knot(saved.asList().get(0).asEntity());
            }
        };

        final Entity tied;

        Knot(Entity tied) {
            this.tied = tied;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Knot knot && tied.equals(knot.tied);
        }

        @Override
        public int hashCode() {
            return tied.hashCode();
        }

        @Override
        public String toString() {
            return "Knot[" + tied + "]";
        }
    }

    @Component
    record Position(Vec at) {}

    @Tracked
    @Component
    record Velocity(float x, float y) {}

    @Tracked
    @Component
    record Health(int points) {}

    @Tracked
    @Component
    record Heat(@Indexed double degrees) {}

    @Component
    record Traits(boolean bold, byte rank, @Indexed short age, char initial, long genes) {}

    @Component
    record Label(
            @Indexed String text,
            Mood mood,
            List<String> notes,
            Seal seal,
            @Transient int width) {
        Label withWidth(int newWidth) {
            return new Label(text, mood, notes, seal, newWidth);
        }
    }

    @Component
    record Target(@Indexed Entity prey) {}

    @Component
    record Frozen() {}

    @Archetype
    record Walker(Position position, Velocity velocity, Health health) {}

    @Archetype
    record Hunter(Position position, Health health, Target target) {}

    @Archetype
    record Sign(Label label, Traits traits) {}

    @Archetype
    record Ember(Heat heat) {}

    /** With these two, many systems match enough archetypes to loop over their tables. */
    @Archetype
    record Herald(Position position, Velocity velocity, Health health, Label label, Traits traits) {}

    @Archetype
    record Dragon(Position position, Health health, Heat heat, Target target, Label label, Traits traits) {}

    @Resource
    record Rules(float wind, int crowd) {}

    @Resource
    record Totals(float sum, long hits) {}

    @Event
    record Hit(Entity victim, int damage) {}

    @Event
    record Died(Entity who, String epitaph) {}

    @View
    @Without(Frozen.class)
    record Body(Entity entity, Position position, Optional<Health> health) {}

    @View
    record Warm(Heat heat) {}

    @View
    @With(Heat.class)
    record Source(Entity entity) {}

    @View
    record Anyone(Entity entity) {}

    @Scratch
    final class Crowd {
        int bodies;
    }
}
