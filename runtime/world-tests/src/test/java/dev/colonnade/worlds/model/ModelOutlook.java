package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.Pending;
import java.util.ArrayList;
import java.util.Optional;

/**
 * Answers for {@link Pending} by landing the queues in a copy of the model, with no lifecycle system. It serves one call
 * of a system that writes none of the components that it asks for.
 */
final class ModelOutlook {
    private final Model model;
    private Model future;
    private int changesSeen = -1;

    ModelOutlook(Model model) {
        this.model = model;
    }

    <C> Pending<C> of(Class<C> type) {
        return new Pending<>() {
            @Override
            public boolean has(Entity entity) {
                return find(entity).isPresent();
            }

            @Override
            public Optional<C> find(Entity entity) {
                // An id that the landing itself takes is not known yet.
                return future().entities.find(entity, type).filter(value -> model.exists(entity));
            }
        };
    }

    private Model future() {
        int changes = model.pending.size() + model.landing.reactions.size();
        if (changes != changesSeen) {
            changesSeen = changes;
            future = changes == 0 ? model : landed();
        }
        return future;
    }

    private Model landed() {
        Model copy = new Model(model.seed, model.rules);
        copy.foreseeing = true;
        copy.entities = model.entities.share();
        copy.ids = model.ids.copy();
        copy.hierarchy.parents.putAll(model.hierarchy.parents);
        copy.pending.addAll(model.pending);
        copy.landing.reactions.addAll(model.landing.reactions);
        copy.landing.land(new ArrayList<>());
        copy.flush();
        return copy;
    }
}
