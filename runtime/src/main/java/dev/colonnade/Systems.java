package dev.colonnade;

import dev.colonnade.internal.Require;
import java.util.List;

/**
 * A world's systems and hooks. A name is the full one ({@code "Life.move"}), or the method's where only one system has
 * it. An unknown name throws {@link ColonnadeException}. Every change counts from the next phase call.
 *
 * <pre>{@code
 * world.systems().disable(GameSystem.MOTION_MOVE);
 * List<String> written = world.systems().get("move").writes();
 * }</pre>
 *
 * @param <W> the world
 */
public interface Systems<W> {
    /** Switches a system or a hook off. A system that is off skips its events. */
    void disable(String name);

    /** Switches a system off. */
    default void disable(SystemName system) {
        disable(Require.value(system, "The system").systemName());
    }

    /** Switches a system or a hook on. */
    void enable(String name);

    /** Switches a system on. */
    default void enable(SystemName system) {
        enable(Require.value(system, "The system").systemName());
    }

    /** Returns whether a system or a hook will run in the next call of its phase. */
    boolean isEnabled(String name);

    /** Returns whether a system will run in the next call of its phase. */
    default boolean isEnabled(SystemName system) {
        return isEnabled(Require.value(system, "The system").systemName());
    }

    /**
     * Adds a hook after those already registered, under a name that no system or hook has.
     *
     * <pre>{@code
     * world.systems().register("census", (w, dt) -> show(w.size() + " entities"));
     * }</pre>
     */
    void register(String name, Hook<? super W> hook);

    /** Removes a hook. */
    void unregister(String name);

    /** Returns every system, phase by phase, in the order in which they run. */
    List<SystemInfo> list();

    /** Returns one system. */
    SystemInfo get(String name);

    /** Returns one system. */
    default SystemInfo get(SystemName system) {
        return get(Require.value(system, "The system").systemName());
    }

    /** Returns the dependency graph of each phase as a Mermaid flowchart, each edge labelled with its cause. */
    String toMermaid();

    /** Starts or stops timing the systems and counting their rows. It is off at first. */
    void measure(boolean on);
}
