package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows entities in and out of each listener's filter, and gives the calls that a landing's net effect asks for. */
final class ModelMatches {
    /** Whether an entity matched before the landing, and its row when it last left the filter. */
    private record Crossing(boolean matchedBefore, Map<Class<?>, Record> lastRow) {}

    private final Model model;

    /** For each listener, in the order in which the entities first crossed its filter. */
    private final Map<String, Map<Entity, Crossing>> crossings = new HashMap<>();

    ModelMatches(Model model) {
        this.model = model;
    }

    /** Notes a change of an entity's components. A row is null while the entity is not alive. */
    void moved(Entity entity, Map<Class<?>, Record> before, Map<Class<?>, Record> after) {
        if (model.foreseeing) {
            return;
        }
        Kind from = before == null ? null : Kind.of(before.keySet());
        Kind to = after == null ? null : Kind.of(after.keySet());
        for (ModelListener listener : ModelListener.ALL) {
            boolean matched = from != null && listener.filter().test(from);
            if (listener.on() != ModelListener.On.RESTORE
                    && matched != (to != null && listener.filter().test(to))) {
                crossings
                        .computeIfAbsent(listener.system(), system -> new LinkedHashMap<>())
                        .merge(
                                entity,
                                new Crossing(matched, before),
                                (first, next) -> new Crossing(first.matchedBefore, before));
            }
        }
    }

    /** Ends a landing, and returns its calls. */
    List<Runnable> settle(boolean closing) {
        List<Runnable> calls = new ArrayList<>();
        for (ModelListener listener : ModelListener.ALL) {
            boolean off = model.disabled.contains(listener.system());
            boolean wanted = listener.on() == ModelListener.On.MATCH;
            crossings.getOrDefault(listener.system(), Map.of()).forEach((entity, crossing) -> {
                Map<Class<?>, Record> live = closing ? null : model.entities.values.get(entity);
                if (crossing.matchedBefore == wanted || listener.matches(live) != wanted) {
                    return;
                }
                if (!off) {
                    calls.add(() -> listener.call(model, entity, wanted ? live : crossing.lastRow));
                } else if (listener.isInstance()) {
                    // A muted instance system's call still makes a round.
                    calls.add(() -> {});
                }
            });
        }
        crossings.clear();
        return calls;
    }
}
