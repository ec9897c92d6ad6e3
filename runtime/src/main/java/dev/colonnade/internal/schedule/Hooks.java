package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.SystemException;
import dev.colonnade.internal.storage.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The callbacks that run at the end of each tick, by name. Changes apply when the next phase call begins.
 *
 * @param <W> the world
 */
public final class Hooks<W> {
    private static final int[] NO_COLUMNS = {};

    private final W world;
    private final Map<String, NamedHook<W>> hooks = new LinkedHashMap<>();
    private List<NamedHook<W>> running = Collections.emptyList();
    private boolean changed;

    public Hooks(W world) {
        this.world = world;
    }

    public Set<String> names() {
        return hooks.keySet();
    }

    public void add(String name, Hook<? super W> body) {
        hooks.put(name, new NamedHook<>(name, body));
        changed = true;
    }

    public void remove(String name) {
        hooks.remove(name);
        changed = true;
    }

    public boolean isOn(String name) {
        return Objects.requireNonNull(hooks.get(name)).on;
    }

    public void turn(String name, boolean on) {
        Objects.requireNonNull(hooks.get(name)).on = on;
        changed = true;
    }

    void applyChanges() {
        if (changed) {
            running = new ArrayList<>();
            for (NamedHook<W> hook : hooks.values()) {
                if (hook.on) {
                    running.add(hook);
                }
            }
            changed = false;
        }
    }

    void run(Store store, float dt, CallJournal journal) {
        for (int i = 0; i < running.size(); i++) {
            NamedHook<W> hook = running.get(i);
            if (!journal.beforeHook(hook.name)) {
                continue;
            }
            store.takeInput(NO_COLUMNS);
            try {
                hook.body.run(world, dt);
            } catch (Throwable thrown) {
                throw new SystemException(hook.name, Entity.NONE, thrown);
            } finally {
                store.takeInput(null);
            }
        }
    }

    private static final class NamedHook<W> {
        final String name;
        final Hook<? super W> body;
        boolean on = true;

        NamedHook(String name, Hook<? super W> body) {
            this.name = name;
            this.body = body;
        }
    }
}
