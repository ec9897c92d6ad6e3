package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.worlds.model.Realm.Label;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The calls of instance listeners when one state takes the place of another. */
final class ModelRewind {
    private ModelRewind() {}

    /** Returns the model after a restore, in which the same id is the same entity. */
    static Model restore(Model old, Model snapshot) {
        return replace(old, snapshot, true);
    }

    /** Returns the model after a load or a replay. */
    static Model load(Model old, Model saved) {
        return replace(old, saved.copy(SavedState::withoutTransients), false);
    }

    /** Returns the model of a world that was just built. */
    static Model blank() {
        return new Model(0, null);
    }

    private static Model replace(Model old, Model state, boolean sameEntities) {
        Model next = state.copy(UnaryOperator.identity());
        if (sameEntities) {
            keepWidths(old, next);
        }
        next.hierarchy.replaced.putAll(old.hierarchy.parents);
        next.rewinding = true;
        for (ModelListener listener : ModelListener.ALL) {
            boolean leaves = listener.on() == ModelListener.On.UNMATCH;
            Model from = leaves ? old : next;
            Model other = leaves ? next : old;
            // The switches are part of the state, so those of the new one decide every call.
            if (!listener.isInstance() || next.disabled.contains(listener.system())) {
                continue;
            }
            for (Entity entity : from.entities.matching(listener.filter())) {
                boolean stays = sameEntities && listener.matches(other.entities.values.get(entity));
                if (!stays || listener.on() == ModelListener.On.RESTORE) {
                    listener.call(next, entity, from.entities.of(entity));
                }
            }
        }
        if (!next.disabled.contains("Mirror.resume")) {
            next.notes.add("resume");
        }
        next.rewinding = false;
        return next;
    }

    /** It is enough that an entity stays matched for any one instance listener, whatever that takes. */
    private static void keepWidths(Model old, Model next) {
        for (Entity entity : next.entities.matching(Kind.with(Label.class))) {
            Map<Class<?>, Record> before = old.entities.values.get(entity);
            Map<Class<?>, Record> after = next.entities.of(entity);
            boolean stays = ModelListener.ALL.stream()
                    .filter(listener -> listener.isInstance() && listener.on() != ModelListener.On.RESTORE)
                    .anyMatch(listener -> listener.matches(before) && listener.matches(after));
            if (stays && before.get(Label.class) instanceof Label present) {
                after.put(Label.class, next.entities.get(entity, Label.class).withWidth(present.width()));
            }
        }
    }
}
