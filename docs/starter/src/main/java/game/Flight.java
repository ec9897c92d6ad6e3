package game;

import dev.colonnade.Rng;
import dev.colonnade.Rows;
import dev.colonnade.Spawner;
import dev.colonnade.Time;
import dev.colonnade.annotation.Despawns;
import dev.colonnade.annotation.Writes;
import dev.colonnade.system.System;
import java.util.Optional;

/** One system of each kind, to copy from. They run in source order, and must be pure because they are static. */
final class Flight {
    private Flight() {}

    /** Runs on each entity that has these components, and returns the new value of one. */
    @System
    static Position move(Position position, Velocity velocity, Time time) {
        return new Position(position.x() + velocity.x() * time.dt(), position.y() + velocity.y() * time.dt());
    }

    /** Writes in place through the generated Mut, and never allocates. */
    @System
    static void fall(VelocityMut velocity, Gravity gravity, Time time) {
        velocity.y(velocity.y() - gravity.pull() * time.dt());
    }

    /** Gets the arrays themselves, and must keep to its rows. */
    @System
    static void burn(@Writes FuseColumns fuse, Rows rows, Time time) {
        float[] seconds = fuse.seconds();
        for (int i = rows.from(); i < rows.to(); i++) {
            seconds[i] -= time.dt();
        }
    }

    /** Spawns any number of entities, which appear when the tick ends. */
    @System
    static void scatter(Position position, Fuse fuse, Payload payload, Rng rng, Spawner<Spark> sparks) {
        if (fuse.seconds() <= 0) {
            for (int i = 0; i < payload.sparks(); i++) {
                Velocity velocity = new Velocity(rng.nextFloat(-5, 5), rng.nextFloat(-5, 5));
                sparks.spawn(new Spark(position, velocity, new Fuse(2)));
            }
        }
    }

    /** Emits an event for an entity, or none. */
    @System
    static Optional<Burst> report(Fuse fuse, Payload payload, Time time) {
        return fuse.seconds() <= 0 ? Optional.of(new Burst(time.tick(), payload.sparks())) : Optional.empty();
    }

    /** Despawns each entity for which it returns true. */
    @System
    @Despawns
    static boolean expire(Fuse fuse) {
        return fuse.seconds() <= 0;
    }
}
