package dev.colonnade.worlds.model;

import dev.colonnade.Lookup;
import dev.colonnade.Rows;
import dev.colonnade.Time;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.With;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Rules;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Vec;
import dev.colonnade.worlds.model.Realm.Velocity;

/** Systems that write positions and velocities, by every route. */
@Inline
final class Motion {
    private Motion() {}

    @System
    @Without(Frozen.class)
    static Position move(Position position, Velocity velocity, Time time) {
        Vec at = position.at();
        return new Position(new Vec(at.x() + velocity.x() * time.dt(), at.y() + velocity.y() * time.dt()));
    }

    /** Writes what {@link #move} writes, but in other rows, so the two may overlap. */
    @System
    @With(Frozen.class)
    static Position sink(Position position, Time time) {
        return new Position(new Vec(position.at().x(), (float) (time.elapsed() - (double) time.tick())));
    }

    @System
    static void bounce(PositionRef position, VelocityMut velocity) {
        if (Math.abs(position.atX()) > 50) {
            velocity.x(-velocity.x());
        }
    }

    @System
    @With(Health.class)
    static void blow(@Writes VelocityColumns velocity, Rows rows, Rules rules) {
        float[] y = velocity.y();
        for (int row = rows.from(); row < rows.to(); row++) {
            y[row] += rules.wind();
        }
    }

    @System
    static void chase(PositionMut position, Target target, Lookup<Position> positions) {
        positions
                .find(target.prey())
                .ifPresent(prey -> position.atX((position.atX() + prey.at().x()) / 2));
    }
}
