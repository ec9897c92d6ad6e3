package game

import dev.colonnade.Rng
import dev.colonnade.Rows
import dev.colonnade.Spawner
import dev.colonnade.Time
import dev.colonnade.annotation.Despawns
import dev.colonnade.annotation.Writes
import dev.colonnade.system.System
import java.util.Optional

/** One system of each kind, to copy from. They run in source order, and must be pure because they are static. */
object Flight {
    /** Runs on each entity that has these components, and returns the new value of one. */
    @System
    @JvmStatic
    fun move(position: Position, velocity: Velocity, time: Time): Position =
        Position(position.x + velocity.x * time.dt(), position.y + velocity.y * time.dt())

    /** Writes in place through the generated Mut, and never allocates. */
    @System
    @JvmStatic
    fun fall(velocity: VelocityMut, gravity: Gravity, time: Time) {
        velocity.y(velocity.y() - gravity.pull * time.dt())
    }

    /** Gets the arrays themselves, and must keep to its rows. */
    @System
    @JvmStatic
    fun burn(@Writes fuse: FuseColumns, rows: Rows, time: Time) {
        val seconds = fuse.seconds()
        for (i in rows.from() until rows.to()) {
            seconds[i] -= time.dt()
        }
    }

    /** Spawns any number of entities, which appear when the tick ends. */
    @System
    @JvmStatic
    fun scatter(position: Position, fuse: Fuse, payload: Payload, rng: Rng, sparks: Spawner<Spark>) {
        if (fuse.seconds <= 0) {
            repeat(payload.sparks) {
                val velocity = Velocity(rng.nextFloat(-5f, 5f), rng.nextFloat(-5f, 5f))
                sparks.spawn(Spark(position, velocity, Fuse(2f)))
            }
        }
    }

    /** Emits an event for an entity, or none. */
    @System
    @JvmStatic
    fun report(fuse: Fuse, payload: Payload, time: Time): Optional<Burst> =
        if (fuse.seconds <= 0) Optional.of(Burst(time.tick(), payload.sparks)) else Optional.empty()

    /** Despawns each entity for which it returns true. */
    @System
    @Despawns
    @JvmStatic
    fun expire(fuse: Fuse): Boolean = fuse.seconds <= 0
}
