package dev.colonnade.internal;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.SystemException;
import dev.colonnade.SystemInfo;
import dev.colonnade.Systems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A world's systems and hooks by name. Changes are noted at once and applied when the next phase call begins.
 *
 * @param <W> the world
 */
final class Switchboard<W> implements Systems<W> {
    private final Engine engine;
    private final W world;
    private final Map<String, NamedHook<W>> hooks = new LinkedHashMap<>();
    private List<NamedHook<W>> running = Collections.emptyList();
    private boolean measure;
    private boolean changed;

    Switchboard(Engine engine, W world) {
        this.engine = engine;
        this.world = world;
    }

    void apply() {
        if (!changed) {
            return;
        }
        changed = false;
        engine.measuring = measure;
        for (SystemRun system : engine.systems) {
            system.enabled = system.wanted;
        }
        running = new ArrayList<>();
        for (Map.Entry<String, NamedHook<W>> hook : hooks.entrySet()) {
            if (hook.getValue().wanted) {
                running.add(hook.getValue());
            }
        }
    }

    void runHooks(float dt) {
        for (int i = 0; i < running.size(); i++) {
            NamedHook<W> hook = running.get(i);
            try {
                hook.body.run(world, dt);
            } catch (Throwable thrown) {
                throw new SystemException(hook.name, Entity.NONE, thrown);
            }
        }
    }

    void setWanted(SystemRun system, boolean on) {
        system.wanted = on;
        changed = true;
    }

    @Override
    public void disable(String name) {
        set(name, false);
    }

    @Override
    public void enable(String name) {
        set(name, true);
    }

    @Override
    public boolean isEnabled(String name) {
        NamedHook<W> hook = hook(name);
        return hook != null ? hook.wanted : system(name).wanted;
    }

    @Override
    public void register(String name, Hook<? super W> hook) {
        if (hook(name) != null || !systemsNamed(name).isEmpty()) {
            throw new ColonnadeException("A system or a hook is already named \"" + name + "\". Choose another name.");
        }
        hooks.put(name, new NamedHook<>(name, Require.value(hook, "The hook")));
        changed = true;
    }

    @Override
    public void unregister(String name) {
        if (hook(name) == null) {
            throw systemsNamed(name).isEmpty()
                    ? Suggestions.unknown("hook", name, hooks.keySet())
                    : new ColonnadeException("\"" + name + "\" is a system, not a hook. Use disable to switch it off.");
        }
        hooks.remove(name);
        changed = true;
    }

    @Override
    public List<SystemInfo> list() {
        engine.store.gate.requireOpen();
        List<SystemInfo> all = new ArrayList<>();
        for (Phase phase : engine.phases) {
            for (SystemRun system : phase.systems) {
                all.add(system.report());
            }
        }
        return Collections.unmodifiableList(all);
    }

    @Override
    public SystemInfo get(String name) {
        return system(name).report();
    }

    private SystemRun system(String name) {
        if (hook(name) != null) {
            throw new ColonnadeException("\"" + name + "\" is a hook, which has no contract or measurements.");
        }
        List<SystemRun> named = systemsNamed(name);
        if (named.size() > 1) {
            throw new ColonnadeException("\"" + name + "\" names several systems: " + named + ". Use a full name.");
        }
        if (named.isEmpty()) {
            List<String> known = new ArrayList<>();
            for (SystemRun system : engine.systems) {
                known.add(system.name());
            }
            known.addAll(hooks.keySet());
            throw Suggestions.unknown("system", name, known);
        }
        return named.get(0);
    }

    @Override
    public String toMermaid() {
        engine.store.gate.requireOpen();
        return Mermaid.of(engine.phases);
    }

    @Override
    public void measure(boolean on) {
        engine.store.gate.requireOpen();
        measure = on;
        changed = true;
    }

    private void set(String name, boolean on) {
        NamedHook<W> hook = hook(name);
        if (hook == null) {
            setWanted(system(name), on);
        } else {
            hook.wanted = on;
            changed = true;
        }
    }

    private @Nullable NamedHook<W> hook(String name) {
        engine.store.gate.requireOpen();
        return hooks.get(Require.value(name, "The name"));
    }

    private List<SystemRun> systemsNamed(String name) {
        List<SystemRun> named = new ArrayList<>(1);
        for (SystemRun system : engine.systems) {
            String full = system.name();
            int dot = full.length() - name.length() - 1;
            if (full.endsWith(name) && (dot < 0 || full.charAt(dot) == '.')) {
                named.add(system);
            }
        }
        return named;
    }

    private static final class NamedHook<W> {
        final String name;
        final Hook<? super W> body;
        boolean wanted = true;

        NamedHook(String name, Hook<? super W> body) {
            this.name = name;
            this.body = body;
        }
    }
}
