package game

import dev.colonnade.system.System

/** Systems that touch the outside belong to an instance. They run in order, on the caller's thread. */
class Announcer(private val say: (String) -> Unit) {
    /** Takes an event, and so runs once for each. */
    @System
    fun announce(burst: Burst) {
        say("Tick ${burst.tick}: a rocket bursts into ${burst.sparks} sparks")
    }
}
