package dev.colonnade.benchmarks.vector;

import dev.colonnade.EcsWorld;
import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.inline.Vec2;
import dev.colonnade.benchmarks.inline.WorldSimulation;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.SplittableRandom;

/** Birds that steer towards a roost, at a limited speed, and turn round when they are near it. */
public final class Flock {
    public static final float DT = 0.1f;

    /** Where the roost is, on both axes. */
    public static final float ROOST = 50;

    public static final float NEAR = 30;
    public static final float TOP_SPEED = 2;

    private Flock() {}

    @Component
    public record Place(Vec2 at) {}

    @Component
    public record Speed(Vec2 along) {}

    @Archetype
    record Bird(Place place, Speed speed) {}

    @Inline
    static final class Flying {
        private Flying() {}

        @System
        static Speed steer(Place place, Speed speed, Time time) {
            Vec2 toRoost = new Vec2(ROOST, ROOST).minus(place.at());
            float distance = toRoost.length();
            if (distance < NEAR) {
                return new Speed(speed.along().times(-1));
            }
            return new Speed(
                    speed.along().plus(toRoost.times(time.dt() / distance)).atMost(TOP_SPEED));
        }

        @System
        static Place fly(Place place, Speed speed, Time time) {
            return new Place(place.at().plus(speed.along().times(time.dt())));
        }
    }

    @World(systems = Flying.class, archetypes = Bird.class)
    interface Air {}

    static Bird bird(int index) {
        SplittableRandom random = new SplittableRandom(index);
        return new Bird(
                new Place(new Vec2(random.nextFloat(2 * ROOST), random.nextFloat(2 * ROOST))),
                new Speed(new Vec2(random.nextFloat(-TOP_SPEED, TOP_SPEED), random.nextFloat(-TOP_SPEED, TOP_SPEED))));
    }

    static Simulation open(boolean inline, int count) {
        AirWorld world = AirWorld.builder().inline(inline).build();
        world.spawnBird(count, Flock::bird);
        return new WorldSimulation(world, DT, () -> digest(world));
    }

    private static Digest digest(EcsWorld world) {
        Digest digest = new Digest();
        for (Entity bird : world.entities()) {
            Vec2 at = world.lookup(Place.class).get(bird).at();
            Vec2 along = world.lookup(Speed.class).get(bird).along();
            digest.add(at.x(), at.y(), along.x(), along.y());
        }
        return digest;
    }
}
