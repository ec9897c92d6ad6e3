package game;

import dev.colonnade.system.System;
import java.io.PrintStream;

/** Systems that touch the outside are instance methods. They run in order, on the caller's thread. */
final class Announcer {
    private final PrintStream out;

    Announcer(PrintStream out) {
        this.out = out;
    }

    /** Takes an event, and so runs once for each. */
    @System
    void announce(Burst burst) {
        out.println("Tick " + burst.tick() + ": a rocket bursts into " + burst.sparks() + " sparks");
    }
}
