package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Rows;
import dev.colonnade.annotation.Changed;
import dev.colonnade.annotation.Inline;
import dev.colonnade.annotation.SortsRows;
import dev.colonnade.annotation.Without;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Velocity;

/** Systems that visit only what changed, some of them only now and then, and one that reads an index. */
@Inline
final class Wear {
    private Wear() {}

    @System
    @Changed(Health.class)
    static void audit(Entity self, Health health, TotalsMut totals) {
        totals.hits(totals.hits() * 31 + self.id() + health.points());
    }

    @System
    @Changed({Velocity.class, Heat.class})
    static Velocity drag(Velocity velocity) {
        return new Velocity(velocity.x() / 2, velocity.y());
    }

    @System(every = 3)
    @Changed(Velocity.class)
    static void brake(@Writes VelocityColumns velocity, Rows rows) {
        for (int row = rows.from(); row < rows.to(); row++) {
            velocity.y()[row] /= 2;
        }
    }

    @System
    static void cower(Entity self, HealthMut health, TargetIndex hunters) {
        if (hunters.byPrey(self).size() > 1) {
            health.points(health.points() - 1);
        }
    }

    /** Its keys are negative too, and many are equal. */
    @System(every = 4)
    @SortsRows
    @Without(Frozen.class)
    static long muster(Position position) {
        return (long) position.at().x() / 8;
    }
}
