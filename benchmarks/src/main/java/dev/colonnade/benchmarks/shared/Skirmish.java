package dev.colonnade.benchmarks.shared;

import dev.colonnade.Despawner;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Params;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Energy;
import dev.colonnade.benchmarks.model.EnergyMut;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Position;
import dev.colonnade.benchmarks.model.Velocity;
import dev.colonnade.system.System;
import java.util.List;

/** The same two systems, with their parameters listed and bundled. */
public final class Skirmish {
    private Skirmish() {}

    @Component
    public record Foe(Entity target) {}

    @Archetype
    public record Fighter(Position position, Velocity velocity, Energy energy, Foe foe) {}

    @Resource
    public record Wind(float x, float y) {}

    @Resource
    public record Downs(int count) {}

    @Params
    record Air(Time time, Wind wind) {
        Position carry(Position position, Velocity velocity) {
            return Listed.carry(position, velocity, time, wind);
        }
    }

    @Params
    record Tally(DownsMut downs, Despawner dead) {}

    @Params
    record Combat(EnergyMut.ById energy, Rng rng, Tally tally) {
        void damage(Entity target, float points) {
            Listed.damage(target, points, energy, rng, tally.downs(), tally.dead());
        }
    }

    static final class Listed {
        private Listed() {}

        @System
        static Position carry(Position position, Velocity velocity, Time time, Wind wind) {
            return new Position(
                    position.x() + (velocity.x() + wind.x()) * time.dt(),
                    position.y() + (velocity.y() + wind.y()) * time.dt());
        }

        @System
        static void strike(Foe foe, EnergyMut.ById energy, Rng rng, DownsMut downs, Despawner dead) {
            damage(foe.target(), Field.DAMAGE, energy, rng, downs, dead);
        }

        /** A fighter that is down gets up again, so that every tick has the same work. */
        static void damage(
                Entity target, float points, EnergyMut.ById energy, Rng rng, DownsMut downs, Despawner dead) {
            float left = energy.value(target) - points;
            if (left < -Field.BIRTH_ENERGY) {
                dead.despawn(target);
            } else if (left <= 0) {
                downs.count(downs.count() + 1);
                left = rng.nextFloat(1, Field.BIRTH_ENERGY);
            }
            energy.value(target, left);
        }
    }

    static final class Bundled {
        private Bundled() {}

        @System
        static Position carry(Position position, Velocity velocity, Air air) {
            return air.carry(position, velocity);
        }

        @System
        static void strike(Foe foe, Combat combat) {
            combat.damage(foe.target(), Field.DAMAGE);
        }
    }

    @World(
            systems = {Listed.class, Bundled.class},
            archetypes = Fighter.class)
    interface Brawl {}

    /** Returns a world in which only the named system runs. Each fighter strikes the one before it. */
    static BrawlWorld start(String system, int entities) {
        BrawlWorld world =
                BrawlWorld.builder().set(new Wind(1, 2)).set(new Downs(0)).build();
        for (BrawlSystem each : BrawlSystem.values()) {
            world.systems().disable(each);
        }
        world.systems().enable(system);
        world.spawnFighter(
                entities,
                i -> new Fighter(
                        new Position(Field.x(i), Field.y(i)),
                        new Velocity(Field.speedX(i), Field.speedY(i)),
                        new Energy(Field.energy(i)),
                        new Foe(Entity.NONE)));
        List<Entity> fighters = world.entities();
        for (int i = 0; i < entities; i++) {
            world.foeById().target(fighters.get(i), fighters.get((i + entities - 1) % entities));
        }
        return world;
    }
}
