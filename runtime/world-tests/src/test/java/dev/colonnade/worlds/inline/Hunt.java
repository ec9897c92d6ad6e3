package dev.colonnade.worlds.inline;

import dev.colonnade.Changes;
import dev.colonnade.Despawner;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Rng;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.Parent;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.Sparse;
import dev.colonnade.annotation.Tracked;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.system.System;
import java.util.Optional;

/** A world with an inlined system of each shape, and with each kind of parameter that needs no object. */
@World(
        systems = Hunt.Rules.class,
        archetypes = {Hunt.Wolf.class, Hunt.Track.class})
interface Hunt {
    enum Mood {
        CALM,
        HUNGRY,
        ANGRY
    }

    @Component
    record Body(Vec at, Vec speed) {}

    @Tracked
    @Component
    record Health(float points) {}

    @Component
    record Mind(Mood mood, Entity prey) {}

    @Component
    record Fur(float share) {}

    @Sparse
    @Component
    record Wound(int ticks) {}

    @Component
    record Scent(float left, Entity of) {}

    @Archetype
    record Wolf(Body body, Health health, Mind mind) {}

    @Archetype
    record Track(Scent scent) {}

    @Resource
    record Wind(Vec push) {}

    @Resource
    record Tally(double health, long bites) {}

    @Event
    record Bite(Entity victim, Vec where) {}

    @Inline
    @Params
    record Jaws(HealthMut.ById health, Changes<Wound> wounds, Time time) {
        void close(Entity victim) {
            health.set(victim, new Health(health.get(victim).points() - time.dt()));
            wounds.add(victim, new Wound(3));
        }
    }

    @Inline
    final class Rules {
        private static final float TOP_SPEED = 4;
        private static final Vec DRIFT = new Vec(1, 2).times(0.5f);

        private Rules() {}

        @System
        static Body run(Body body, Wind wind, Time time) {
            var speed =
                    body.speed().plus(wind.push().plus(DRIFT).times(time.dt())).limit(TOP_SPEED);
            return new Body(body.at().plus(speed.times(time.dt())), body.at().y() > 90 ? Vec.ZERO : speed);
        }

        @System
        static Mind brood(Mind mind, Rng rng) {
            return switch (mind.mood()) {
                case CALM -> rng.nextInt(4) == 0 ? new Mind(Mood.HUNGRY, mind.prey()) : mind;
                case HUNGRY -> new Mind(Mood.ANGRY, mind.prey());
                case ANGRY -> new Mind(Mood.CALM, mind.prey());
            };
        }

        @System
        static Health freeze(Health health, Optional<Fur> fur, Optional<Wound> wound) {
            float loss = 1
                    - fur.map(Fur::share).orElse(0f)
                    + wound.map(open -> open.ticks() * 0.5f).orElse(0f);
            return new Health(health.points() - loss / 64);
        }

        @System
        static void stalk(Entity self, MindRef mind, Lookup<Body> bodies, Emitter<Bite> bites) {
            if (mind.mood() == Mood.ANGRY && !mind.prey().equals(self)) {
                bodies.find(mind.prey()).ifPresent(prey -> bites.emit(new Bite(mind.prey(), prey.at())));
            }
        }

        @System
        static void bite(Bite bite, Jaws jaws, TallyMut tally) {
            jaws.close(bite.victim());
            tally.set(new Tally(tally.health(), tally.get().bites() + 1));
        }

        @System
        static void heal(Entity self, WoundMut wound, Changes<Wound> wounds) {
            wound.ticks(wound.ticks() - 1);
            if (wound.ticks() == 0) {
                wounds.remove(self);
            }
        }

        @System
        static void follow(BodyMut body, @Parent Optional<Mind> leader) {
            if (leader.filter(mind -> mind.mood() == Mood.CALM).isPresent()) {
                body.speed(body.speed().times(0.5f));
            }
        }

        @System
        @Changed(Health.class)
        static void count(Health health, TallyMut tally) {
            tally.health(tally.health() + health.points());
        }

        @System
        @With(Mind.class)
        static void tread(Entity self, Spawner<Track> tracks, Despawner despawner, Time time) {
            Entity track = tracks.spawn(new Track(new Scent(1, self)));
            if (isEven(self.id() + time.tick())) {
                despawner.despawn(track);
            }
        }

        @System
        static void fade(ScentMut scent) {
            scent.left(scent.left() - 0.5f);
        }

        @System
        @Despawns
        static boolean vanish(Scent scent) {
            return scent.left() <= 0;
        }
    }

    private static boolean isEven(long number) {
        return number % 2 == 0;
    }
}
