package dev.colonnade.explorer.farm;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.MutableLookup;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Indexed;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.OnMatch;
import dev.colonnade.annotation.OnRestore;
import dev.colonnade.annotation.OnUnmatch;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Scratch;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Transient;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A small game with one of everything that the explorer has to deal with. */
@World(
        systems = {Farm.Rules.class, Farm.Vet.class},
        archetypes = {Farm.Animal.class, Farm.Sign.class},
        components = {Farm.Odds.class, Farm.Marked.class})
public interface Farm {
    float STEP = 0.05f;

    enum Kind {
        HEN,
        GOAT
    }

    @Component
    record Position(float x, float y) {}

    @Component
    record Health(int points) {
        public Health {
            if (points > 1000) {
                throw new IllegalArgumentException("points must be at most 1000");
            }
        }
    }

    @Component
    record Breed(@Indexed Kind kind) {}

    @Component
    record Look(@Transient Object sprite) {}

    @Component
    record Label(String text, Entity about, List<Entity> readers) {}

    @Component
    record Odds(long big, byte small, double exact, char letter, boolean flag) {}

    @Component
    record Marked() {}

    @Component
    @Sparse
    record Sick(int since) {}

    @Resource
    record Weather(float wind, int ticks) {}

    @Event
    record Bitten(Entity victim, int damage) {}

    @Event
    record Laid(int tick) {}

    @Archetype
    record Animal(Position position, Health health, Breed breed, Look look) {}

    @Archetype
    record Sign(Position position, Label label) {}

    /** Counts its uses, which shows whether a replay has touched the game's. */
    @Scratch
    final class Tally {
        public int uses;
    }

    final class Rules {
        @System
        @Inline
        static Position drift(Position position, Health health, Weather weather) {
            return new Position(position.x() + weather.wind(), position.y());
        }

        @System
        static Health age(Health health, Rng rng) {
            return new Health(health.points() - rng.nextInt(2));
        }

        @System
        static void bite(Bitten bitten, MutableLookup<Health> healths) {
            if (healths.has(bitten.victim())) {
                healths.set(
                        bitten.victim(), new Health(healths.get(bitten.victim()).points() - bitten.damage()));
            }
        }

        @System
        static void sicken(Entity self, Health health, Changes<Sick> sick, Time time) {
            if (health.points() == 20) {
                sick.add(self, new Sick((int) time.tick()));
            }
        }

        @System
        static void die(Entity self, Health health, Despawner despawner) {
            if (health.points() <= 0) {
                despawner.despawn(self);
            }
        }

        @System
        static void lay(Spawner<Animal> animals, Emitter<Laid> laid, Time time, Rng rng) {
            if (time.tick() % 4 == 3) {
                animals.spawn(animal(rng.nextFloat(0, 100), 60));
                laid.emit(new Laid((int) time.tick()));
            }
        }

        @System
        static void count(WeatherMut weather, @Writes Tally tally) {
            tally.uses++;
            weather.ticks(weather.ticks() + 1);
        }
    }

    /** Lives outside the simulation, and keeps a patient for each animal. */
    final class Vet {
        public final Set<Entity> patients = new HashSet<>();
        public int rounds;
        public int restores;
        public Entity toBite = Entity.NONE;

        @System
        @OnMatch
        @With(Health.class)
        void admit(Entity self, LookMut look) {
            patients.add(self);
            look.sprite(new Object());
        }

        @System
        @OnUnmatch
        @With({Health.class, Look.class})
        void release(Entity self) {
            patients.remove(self);
        }

        @System
        @OnRestore
        void recount() {
            restores++;
        }

        @System
        void round(Emitter<Bitten> bites) {
            rounds++;
            if (!toBite.equals(Entity.NONE)) {
                bites.emit(new Bitten(toBite, 7));
                toBite = Entity.NONE;
            }
        }
    }

    static Animal animal(float y, int points) {
        return new Animal(
                new Position(0, y), new Health(points), new Breed(y < 50 ? Kind.HEN : Kind.GOAT), new Look(null));
    }

    static FarmWorld.Builder builder(Vet vet, Tally tally) {
        return FarmWorld.builder(vet).seed(5).set(new Weather(0.5f, 0)).set(tally);
    }
}
