package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import java.util.HashMap;
import java.util.Map;

/** A draft as a map from type to value. */
final class ModelDraft implements Draft {
    private final Model model;
    private final Map<Class<?>, Record> components = new HashMap<>();
    private boolean spent;

    ModelDraft(Model model) {
        this.model = model;
    }

    @Override
    public Draft with(Object component) {
        components().put(component.getClass(), ModelCommands.held(component));
        return this;
    }

    @Override
    public Draft without(Class<?> component) {
        components().remove(component);
        return this;
    }

    @Override
    public boolean has(Class<?> component) {
        return components().containsKey(component);
    }

    @Override
    public <C> C get(Class<C> component) {
        if (!has(component)) {
            throw new ColonnadeException("The model's draft lacks it.");
        }
        return component.cast(components.get(component));
    }

    @Override
    public Entity spawn() {
        Record[] values = components().values().toArray(Record[]::new);
        spent = true;
        return model.spawn(values);
    }

    private Map<Class<?>, Record> components() {
        if (spent) {
            throw new ColonnadeException("The model's draft is spent.");
        }
        return components;
    }
}
