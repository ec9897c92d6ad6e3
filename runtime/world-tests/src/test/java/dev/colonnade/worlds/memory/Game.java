package dev.colonnade.worlds.memory;

import dev.colonnade.Changes;
import dev.colonnade.Emitter;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.Rows;
import dev.colonnade.Time;
import dev.colonnade.annotation.Archetype;
import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Event;
import dev.colonnade.annotation.Resource;
import dev.colonnade.annotation.View;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.World;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.util.Optional;

/** Systems of each kind that promises not to allocate. A test switches on those that it is about. */
@World(
        systems = Game.Play.class,
        archetypes = {Game.Ball.class, Game.Wall.class, Game.Comet.class})
interface Game {
    @Component
    record Position(float x, float y) {}

    @Component
    record Velocity(float x, float y) {}

    @Component
    record Layer(int depth) {}

    @Component
    record Solid() {}

    record Span(float from, float to) {}

    @Component
    record Trail(Span span, Entity leader) {}

    @Archetype
    record Comet(Trail trail) {}

    @Archetype
    record Ball(Position position, Velocity velocity, Layer layer) {}

    @Archetype
    record Wall(Position position, Solid solid) {}

    @Resource
    record Totals(double sum) {}

    @Event
    record Bump(float x) {}

    @View
    record Drawable(Position position, Layer layer) {}

    @View
    @With(Solid.class)
    record Obstacle(Position position) {}

    final class Play {
        // Constants, so that only the queues could allocate.
        private static final Entity SECOND = Entity.of(2);
        private static final Solid SOLID = new Solid();
        private static final Bump BUMP = new Bump(1);

        private Play() {}

        @System
        static Position byValue(Position position, Velocity velocity, Time time) {
            return new Position(position.x() + velocity.x() * time.dt(), position.y() + velocity.y() * time.dt());
        }

        @System
        static Trail nested(Trail trail) {
            Span span = new Span(trail.span().to(), trail.span().to() + 1);
            return new Trail(span, trail.leader());
        }

        @System
        static void inPlace(PositionMut position, VelocityRef velocity, Time time) {
            position.x(position.x() + velocity.x() * time.dt());
        }

        @System
        static void byColumns(@Writes PositionColumns position, Rows rows) {
            for (int row = rows.from(); row < rows.to(); row++) {
                position.y()[row]++;
            }
        }

        @System
        static void optional(PositionMut position, Optional<VelocityRef> velocity, Rng rng) {
            position.y(velocity.isPresent() ? velocity.get().y() : rng.nextFloat());
        }

        @System
        static void reduce(PositionRef position, TotalsMut totals) {
            totals.sum(totals.sum() + position.x());
        }

        @System
        static void render(DrawableQuery scene, TotalsMut totals) {
            for (DrawableCursor row =
                            scene.cursor().sortByInt(each -> each.layer().depth());
                    row.next(); ) {
                totals.sum(totals.sum() / 2 + row.position().x());
            }
        }

        @System
        static void collide(PositionRef position, VelocityMut velocity, ObstacleQuery obstacles) {
            for (ObstacleCursor wall = obstacles.cursor(); wall.next(); ) {
                if (position.x() > wall.position().x()) {
                    velocity.x(-velocity.x());
                }
            }
        }

        @System
        static void churn(Changes<Solid> solids, Emitter<Bump> bumps) {
            for (int i = 0; i < 1000; i++) {
                solids.add(SECOND, SOLID);
                solids.remove(SECOND);
                bumps.emit(BUMP);
            }
        }

        @System
        static void hear(Bump bump, TotalsMut totals) {
            totals.sum(totals.sum() + bump.x());
        }
    }

    static Ball ball(int i) {
        return new Ball(new Position((float) i, 0), new Velocity(1, 1), new Layer(i * 7919 % 1000));
    }
}
