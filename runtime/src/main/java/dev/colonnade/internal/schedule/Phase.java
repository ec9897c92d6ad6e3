package dev.colonnade.internal.schedule;

import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.marks.TransientWrites;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list of systems that one call runs. */
public final class Phase {
    /** The index of the phase {@code tick}, which moves the clock and runs the hooks. */
    public static final int TICK = 0;

    final int index;
    final String name;
    ScheduledSystem[] systems = {};

    /** The systems that can queue changes, in order. */
    ScheduledSystem[] changers = {};

    /** How many calls have finished. It keys the systems' random streams. */
    long calls;

    /** How many calls have begun in this world. Unlike {@link #calls}, it is no part of the state. */
    long begun;

    /** Whether it only shows the world, so that peers may call it at different rates. */
    final boolean draws;

    /** The systems whose lanes note the changed rows that they visit. */
    private ScheduledSystem[] visitors = {};

    /** The systems that have a {@link Period}. */
    private ScheduledSystem[] periodic = {};

    private final @Nullable TransientWrites transientWrites;

    Phase(int index, String name, Features features) {
        draws = index != TICK && Drawing.isDrawPhase(name, features);
        transientWrites = draws ? Drawing.transientWritesOf(name, features) : null;
        this.index = index;
        this.name = name;
    }

    void add(ScheduledSystem system) {
        systems = appended(systems, system);
        if (system.spec.instance || system.spec.changes.length > 0) {
            changers = appended(changers, system);
        }
        if (system.spec.everySeconds > 0) {
            periodic = appended(periodic, system);
        }
        if (system.notesVisits) {
            visitors = appended(visitors, system);
        }
    }

    void beforeCall() {
        begun++;
        if (transientWrites != null) {
            transientWrites.before();
        }
    }

    /** Follows the systems of a call, also if one has failed. */
    void afterSystems() {
        if (transientWrites != null) {
            transientWrites.after();
        }
        for (ScheduledSystem system : visitors) {
            system.forgetVisits();
        }
    }

    void trim() {
        if (transientWrites != null) {
            transientWrites.trim();
        }
    }

    /** Counts a call whose systems have all run. */
    void countCall() {
        calls++;
        for (ScheduledSystem system : periodic) {
            Objects.requireNonNull(system.period()).afterCall();
        }
    }

    private static ScheduledSystem[] appended(ScheduledSystem[] systems, ScheduledSystem system) {
        ScheduledSystem[] grown = Arrays.copyOf(systems, systems.length + 1);
        grown[systems.length] = system;
        return grown;
    }

    public int index() {
        return index;
    }

    public String name() {
        return name;
    }

    public ScheduledSystem[] systems() {
        return systems;
    }

    /** Returns false for the phase that only lists the lifecycle systems. */
    public boolean isCallable() {
        return !name.equals(Lifecycle.PHASE);
    }

    public long calls() {
        return calls;
    }

    public void setCalls(long calls) {
        this.calls = calls;
    }
}
