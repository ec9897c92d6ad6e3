package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;

/** A lifecycle system. */
class Reactor {
    final SystemSpec system;

    /** How many calls the cascade had made by the end of the last round that ran this system. */
    long lastCall;

    private final Caller caller;

    Reactor(SystemSpec system, Caller caller) {
        this.system = system;
        this.caller = caller;
    }

    final boolean isOn() {
        return caller.isOn(system);
    }

    /** Returns whether its calls count towards rounds and limits, as those of a muted instance system do. */
    final boolean counts() {
        return system.instance || isOn();
    }

    final boolean counts(EntityTable table) {
        return matches(table) && counts();
    }

    /** Returns whether one of the world's tables passes its filter. */
    final boolean matches(EntityTable table) {
        return caller.matches(system, table);
    }
}
