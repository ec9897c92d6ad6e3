package dev.colonnade;

import java.util.List;
import java.util.Map;

/** One system's contract, and its measurements as they stand. */
public interface SystemInfo {
    /** What a system does with its rows. */
    enum Shape {
        /** Returns a new value, or writes in place. */
        OPERATION,
        /** Despawns the row or turns it into an event. */
        FILTER,
        /** Spawns, despawns, adds, removes or emits, any number of times. */
        EMISSION,
        /** Writes nothing in the world. */
        READER
    }

    /** What a system is called for. */
    enum Source {
        /** Each range of matching rows. */
        COLUMNS,
        /** Each event. */
        EVENTS,
        /** Each matching entity. */
        ENTITIES,
        /** Each call of its phase. */
        ONCE
    }

    /** Returns the full name, such as {@code "Life.move"}. */
    String name();

    /** Returns the name of its phase. */
    String phase();

    /** Returns what it does with its rows. */
    Shape shape();

    /** Returns what it is called for. */
    Source source();

    /** Returns the components, resources, scratches and events that it reads and does not write. */
    List<String> reads();

    /** Returns the components, resources, scratches and events that it writes. */
    List<String> writes();

    /** Returns the structural changes that it may queue, such as {@code "spawns Creature"}. */
    List<String> changes();

    /** Returns the systems that it waits for directly, each with the cause. */
    Map<String, String> after();

    /** Returns whether its rows may be split across threads. */
    boolean splits();

    /** Returns how many events it lost because its phase was not called and the backlog was full. */
    long lostEvents();

    /** Returns how many of its calls were measured. See {@link Systems#measure}. */
    long measuredCalls();

    /** Returns the nanoseconds that its last measured call took. */
    long lastNanos();

    /** Returns the nanoseconds that all of its measured calls took. */
    long totalNanos();

    /** Returns the entities or events that its last measured call visited, or 1 if it runs once per call. */
    int lastRows();
}
