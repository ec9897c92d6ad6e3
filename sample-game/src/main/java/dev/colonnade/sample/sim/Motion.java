package dev.colonnade.sample.sim;

import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.sample.sim.data.Course;
import dev.colonnade.sample.sim.data.CourseMut;
import dev.colonnade.sample.sim.data.Position;
import dev.colonnade.sample.sim.data.PositionMut;
import dev.colonnade.sample.sim.data.Previous;
import dev.colonnade.sample.sim.data.Terrain;
import dev.colonnade.sample.sim.data.Velocity;
import dev.colonnade.sample.sim.data.VelocityMut;
import dev.colonnade.system.System;

/** Moves the creatures. */
@Inline
final class Motion {
    /** How fast a velocity closes on its course, per second. */
    private static final float AGILITY = 6;

    private Motion() {}

    @System
    static Previous remember(Position position) {
        return new Previous(position.x(), position.y());
    }

    @System
    static Velocity turn(Velocity velocity, Course course, Time time) {
        float share = Math.min(1, AGILITY * time.dt());
        return new Velocity(
                velocity.x() + (course.x() - velocity.x()) * share, velocity.y() + (course.y() - velocity.y()) * share);
    }

    @System
    static Position move(Position position, Velocity velocity, Time time) {
        return new Position(position.x() + velocity.x() * time.dt(), position.y() + velocity.y() * time.dt());
    }

    @System
    static void bounce(PositionMut position, VelocityMut velocity, CourseMut course, Terrain terrain) {
        if (position.x() < 0 || position.x() > terrain.width()) {
            float inward = position.x() < 0 ? 1 : -1;
            position.x(inward > 0 ? 0 : terrain.width());
            velocity.x(inward * Math.abs(velocity.x()));
            course.x(inward * Math.abs(course.x()));
        }
        if (position.y() < 0 || position.y() > terrain.height()) {
            float inward = position.y() < 0 ? 1 : -1;
            position.y(inward > 0 ? 0 : terrain.height());
            velocity.y(inward * Math.abs(velocity.y()));
            course.y(inward * Math.abs(course.y()));
        }
    }
}
