package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Commands;
import dev.colonnade.Draft;
import dev.colonnade.Entity;
import dev.colonnade.Rng;
import dev.colonnade.worlds.model.Realm.Ember;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Target;
import java.util.stream.Stream;

/** {@link Commands} on the model, so that code which takes them runs on both sides as it is. */
final class ModelCommands implements Commands {
    private final Model model;

    ModelCommands(Model model) {
        this.model = model;
    }

    static Tools tools(Model model) {
        ModelOutlook outlook = new ModelOutlook(model);
        return new Tools(new ModelCommands(model), outlook.of(Health.class), outlook.of(Target.class));
    }

    /** The body of each system that takes a {@link Forge}. */
    static void forge(Model model, Entity self, Rng rng) {
        Tools tools = tools(model);
        model.digest(new Forge(tools, tools.commands(), rng).work(self, model.entities.values.size()));
    }

    @Override
    public Draft draft() {
        return new ModelDraft(model);
    }

    @Override
    public Draft draft(Object archetype) {
        if (archetype instanceof Ember || archetype instanceof Hunter) {
            Draft draft = draft();
            Stream.of(Parts.of((Record) archetype)).forEach(draft::with);
            return draft;
        }
        throw new ColonnadeException("The model has no such archetype.");
    }

    @Override
    public void add(Entity entity, Object component) {
        model.add(entity, held(component));
    }

    @Override
    public void addIfAbsent(Entity entity, Object component) {
        model.queue().add(new Change.AddIfAbsent(entity, held(component)));
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        requireHeld(component);
        model.remove(entity, component);
    }

    @Override
    public void despawn(Entity entity) {
        model.despawn(entity);
    }

    @Override
    public Entity copy(Entity entity) {
        Entity original = model.handle(entity);
        Entity copy = model.ids.take();
        model.queue().add(new Change.Copy(copy, original));
        return copy;
    }

    static Record held(Object component) {
        requireHeld(component.getClass());
        return (Record) component;
    }

    private static void requireHeld(Class<?> type) {
        if (!Kind.COMPONENTS.contains(type)) {
            throw new ColonnadeException("The model holds no such component.");
        }
    }
}
