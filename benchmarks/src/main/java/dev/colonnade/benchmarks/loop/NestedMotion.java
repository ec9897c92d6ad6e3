package dev.colonnade.benchmarks.loop;

import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.World;
import dev.colonnade.benchmarks.model.Digest;
import dev.colonnade.benchmarks.model.Energy;
import dev.colonnade.benchmarks.model.Field;
import dev.colonnade.benchmarks.model.Simulation;
import dev.colonnade.system.System;
import java.util.stream.Stream;

/** Motion of components that hold a record. */
final class NestedMotion implements Simulation {
    private final SpaceWorld world = SpaceWorld.builder().build();

    NestedMotion(int count, SpaceSystem style) {
        Stream.of(SpaceSystem.values()).forEach(world.systems()::disable);
        world.systems().enable(style);
        world.spawnBody(
                count,
                i -> new Body(
                        new Place(new Vec2(Field.x(i), Field.y(i))),
                        new Speed(new Vec2(Field.speedX(i), Field.speedY(i))),
                        new Energy(Field.energy(i))));
    }

    @Override
    public void tick() {
        world.tick(Field.DT);
    }

    @Override
    public Digest digest() {
        Digest digest = new Digest();
        for (int row = 0; row < world.bodyTable().size(); row++) {
            Body body = world.bodyTable().get(row);
            Vec2 at = body.place().at();
            Vec2 per = body.speed().per();
            digest.add(at.x(), at.y(), per.x(), per.y(), body.energy().value());
        }
        return digest;
    }

    @Override
    public void close() {
        world.close();
    }

    record Vec2(float x, float y) {}

    @Component
    record Place(Vec2 at) {}

    @Component
    record Speed(Vec2 per) {}

    @Archetype
    record Body(Place place, Speed speed, Energy energy) {}

    @World(systems = Drift.class, archetypes = Body.class)
    interface Space {}

    static final class Drift {
        private Drift() {}

        @System
        static Place byValue(Place place, Speed speed, Time time) {
            return new Place(new Vec2(
                    place.at().x() + speed.per().x() * time.dt(),
                    place.at().y() + speed.per().y() * time.dt()));
        }

        @System
        static Place innerFirst(Place place, Speed speed, Time time) {
            Vec2 at = new Vec2(
                    place.at().x() + speed.per().x() * time.dt(),
                    place.at().y() + speed.per().y() * time.dt());
            return new Place(at);
        }

        @System
        static void inPlace(PlaceMut place, SpeedRef speed, Time time) {
            place.atX(place.atX() + speed.perX() * time.dt());
            place.atY(place.atY() + speed.perY() * time.dt());
        }
    }
}
