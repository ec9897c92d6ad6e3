package dev.colonnade.internal.facade;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Hook;
import dev.colonnade.SystemInfo;
import dev.colonnade.Systems;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.base.Suggestions;
import dev.colonnade.internal.schedule.Engine;
import dev.colonnade.internal.schedule.Hooks;
import dev.colonnade.internal.schedule.Phase;
import dev.colonnade.internal.schedule.ScheduledSystem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A world's systems and hooks by name.
 *
 * @param <W> the world
 */
public final class SystemControl<W> implements Systems<W> {
    private final Engine engine;
    private final Guard guard;
    private final Hooks<W> hooks;

    private SystemControl(Engine engine, W world) {
        this.engine = engine;
        guard = engine.store().guard();
        hooks = new Hooks<>(world);
        engine.setHooks(hooks);
    }

    /** Returns the interface, so that verifying the caller does not load this class. */
    public static <W> Systems<W> of(Engine engine, W world) {
        return new SystemControl<>(engine, world);
    }

    @Override
    public void disable(String name) {
        turn(name, false);
    }

    @Override
    public void enable(String name) {
        turn(name, true);
    }

    @Override
    public boolean isEnabled(String name) {
        return isHook(name) ? hooks.isOn(name) : system(name).isSwitchedOn();
    }

    @Override
    public void register(String name, Hook<? super W> hook) {
        if (isHook(name) || !systemsNamed(name).isEmpty()) {
            throw new ColonnadeException("A system or a hook is already named \"" + name + "\". Choose another name.");
        }
        hooks.add(name, Require.value(hook, "The hook"));
    }

    @Override
    public void unregister(String name) {
        if (!isHook(name)) {
            throw systemsNamed(name).isEmpty()
                    ? Suggestions.unknown("hook", name, hooks.names())
                    : new ColonnadeException("\"" + name + "\" is a system, not a hook. Use disable to switch it off.");
        }
        hooks.remove(name);
    }

    @Override
    public List<SystemInfo> list() {
        guard.requireUsable();
        List<SystemInfo> all = new ArrayList<>();
        for (Phase phase : engine.phases()) {
            for (ScheduledSystem system : phase.systems()) {
                all.add(system.info());
            }
        }
        return Collections.unmodifiableList(all);
    }

    @Override
    public SystemInfo get(String name) {
        return system(name).info();
    }

    @Override
    public String toMermaid() {
        guard.requireUsable();
        return Mermaid.of(engine.phases());
    }

    @Override
    public void measure(boolean on) {
        guard.requireUsable();
        engine.measure(on);
    }

    private void turn(String name, boolean on) {
        if (isHook(name)) {
            hooks.turn(name, on);
        } else {
            guard.requireChangeable();
            engine.turn(system(name), on);
        }
    }

    private boolean isHook(String name) {
        guard.requireUsable();
        return hooks.names().contains(Require.value(name, "The name"));
    }

    private ScheduledSystem system(String name) {
        if (isHook(name)) {
            throw new ColonnadeException("\"" + name + "\" is a hook, which has no contract or measurements.");
        }
        List<ScheduledSystem> named = systemsNamed(name);
        if (named.size() > 1) {
            throw new ColonnadeException("\"" + name + "\" names several systems: " + named + ". Use a full name.");
        }
        if (named.isEmpty()) {
            List<String> known = new ArrayList<>();
            for (ScheduledSystem system : engine.systems()) {
                known.add(system.spec().name);
            }
            known.addAll(hooks.names());
            throw Suggestions.unknown("system", name, known);
        }
        return named.get(0);
    }

    private List<ScheduledSystem> systemsNamed(String name) {
        List<ScheduledSystem> named = new ArrayList<>(1);
        for (ScheduledSystem system : engine.systems()) {
            String full = system.spec().name;
            int dot = full.length() - name.length() - 1;
            if (full.endsWith(name) && (dot < 0 || full.charAt(dot) == '.')) {
                named.add(system);
            }
        }
        return named;
    }
}
