package dev.colonnade.benchmarks.inline.style;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.inline.Vec2;
import dev.colonnade.benchmarks.model.Position;
import dev.colonnade.benchmarks.model.Velocity;
import dev.colonnade.system.System;
import java.util.Optional;

/** A system for each {@link Style}. Each has a world to itself, so that a tick pays for no disabled neighbour. */
final class Mobs {
    private Mobs() {}

    enum Mode {
        IDLE,
        WALK,
        FIGHT,
        REST
    }

    @Component
    record Health(float points, float most) {}

    @Component
    record Body(Vec2 at, Vec2 pace) {}

    @Component
    record Push(Vec2 along) {}

    @Component
    record Mind(Mode mode, int timer) {}

    @Component
    record Armour(float share) {}

    @Component
    record Quarry(Entity entity) {}

    @Archetype
    record Mob(Position position, Velocity velocity, Health health, Body body, Push push, Mind mind, Quarry quarry) {}

    @Inline
    static final class Moving {
        private Moving() {}

        @System
        static Position move(Position position, Velocity velocity, Time time) {
            return new Position(position.x() + velocity.x() * time.dt(), position.y() + velocity.y() * time.dt());
        }
    }

    @World(systems = Moving.class, archetypes = Mob.class)
    interface FlatStyle {}

    @Inline
    static final class Decaying {
        private Decaying() {}

        @System
        static Health decay(Health health, Time time) {
            if (health.points() <= 0) {
                return new Health(health.most(), health.most());
            }
            if (health.points() > 200) {
                return health;
            }
            return new Health(health.points() - time.dt(), health.most());
        }
    }

    @World(systems = Decaying.class, archetypes = Mob.class)
    interface BranchStyle {}

    @Inline
    static final class Accelerating {
        private Accelerating() {}

        @System
        static Body accelerate(Body body, Push push, Time time) {
            Vec2 pace =
                    body.pace().plus(push.along().times(time.dt())).times(0.9f).atMost(4);
            return new Body(body.at().plus(pace.times(time.dt())), pace);
        }
    }

    @World(systems = Accelerating.class, archetypes = Mob.class)
    interface VecStyle {}

    @Inline
    static final class Thinking {
        private Thinking() {}

        @System
        static Mind think(Mind mind) {
            if (mind.timer() > 0) {
                return new Mind(mind.mode(), mind.timer() - 1);
            }
            return switch (mind.mode()) {
                case IDLE -> new Mind(Mode.WALK, 30);
                case WALK -> new Mind(Mode.FIGHT, 10);
                case FIGHT -> new Mind(Mode.REST, 20);
                case REST -> new Mind(Mode.IDLE, 5);
            };
        }
    }

    @World(systems = Thinking.class, archetypes = Mob.class)
    interface StateStyle {}

    @Inline
    static final class Hurting {
        private Hurting() {}

        @System
        static Health hurt(Health health, Optional<Armour> armour) {
            float absorbed = armour.map(Armour::share).orElse(0f);
            return new Health(health.points() - (1 - absorbed), health.most());
        }
    }

    @World(systems = Hurting.class, archetypes = Mob.class, components = Armour.class)
    interface OptionalStyle {}

    @Inline
    static final class Chasing {
        private Chasing() {}

        @System
        static Velocity chase(
                Entity self, Position position, Velocity velocity, Quarry quarry, Lookup<Position> positions) {
            if (quarry.entity().equals(self) || !positions.has(quarry.entity())) {
                return velocity;
            }
            Position goal = positions.get(quarry.entity());
            return new Velocity(goal.x() - position.x(), goal.y() - position.y());
        }
    }

    @World(systems = Chasing.class, archetypes = Mob.class)
    interface LookupStyle {}
}
