package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Lands the model's changes one by one, then whatever follows from them: despawned children and lifecycle calls. */
final class ModelLanding {
    /** What follows from the changes that are landing. */
    final List<Change> reactions = new ArrayList<>();

    /** Whether lifecycle systems are running, so that changes go to {@link #reactions}. */
    boolean reacting;

    private final Model model;
    private final ModelRites rites;
    private final ModelMatches matches;

    ModelLanding(Model model) {
        this.model = model;
        rites = new ModelRites(model);
        matches = new ModelMatches(model);
    }

    void land(List<Change> queue) {
        model.hierarchy.departed.clear();
        drain(queue, false);
        while (landReactions()) {
            runRites();
        }
    }

    /** Ends a landing, and returns whether any call is due. */
    private boolean landReactions() {
        drain(reactions, true);
        rites.append(matches.settle(false));
        return !model.foreseeing && rites.areDue();
    }

    /** Shows the removal systems what the world still holds, last row first. */
    void close() {
        model.entities.rows.values().forEach(table -> {
            for (int row = table.size() - 1; row >= 0; row--) {
                rites.leaving(table.get(row), type -> true);
                matches.moved(table.get(row), model.entities.of(table.get(row)), null);
            }
        });
        rites.append(matches.settle(true));
        runRites();
    }

    private void runRites() {
        reacting = true;
        rites.runRound();
        reacting = false;
    }

    /** The queue may grow meanwhile. */
    private void drain(List<Change> queue, boolean isReaction) {
        for (int i = 0; i < queue.size(); i++) {
            apply(queue.get(i), isReaction);
        }
        queue.clear();
    }

    private void apply(Change change, boolean isReaction) {
        Entity entity = change.entity();
        if (change instanceof Change.Spawn spawn) {
            spawn(entity, spawn.components());
        } else if (change instanceof Change.Copy copy) {
            copy(copy, isReaction);
        } else if (!model.entities.isAlive(entity)) {
            // What a spawn sets off can overtake a spawn that is still queued, and then waits behind it.
            if (isReaction && model.unborn().contains(entity)) {
                model.pending.add(change);
            }
        } else if (change instanceof Change.Add add) {
            add(entity, add.component());
        } else if (change instanceof Change.AddIfAbsent add) {
            if (!model.entities.of(entity).containsKey(add.component().getClass())) {
                add(entity, add.component());
            }
        } else if (change instanceof Change.Remove remove) {
            remove(entity, remove.type());
        } else {
            despawn(entity);
        }
    }

    private void copy(Change.Copy copy, boolean isReaction) {
        if (model.entities.isAlive(copy.original())) {
            drain(ModelTrees.copy(model, copy), isReaction);
        } else if (isReaction && model.unborn().contains(copy.original())) {
            model.pending.add(copy);
        } else {
            model.giveUp(copy.entity());
        }
    }

    private void spawn(Entity entity, List<Record> values) {
        Map<Class<?>, Record> components = new HashMap<>();
        for (Record value : values) {
            components.put(value.getClass(), value);
            model.marks.wrote(entity, value.getClass());
        }
        model.entities.put(entity, components);
        matches.moved(entity, null, components);
        rites.arrived(entity, type -> true);
    }

    private void add(Entity entity, Record value) {
        Class<?> type = value.getClass();
        if (model.entities.of(entity).containsKey(type)) {
            rites.leaving(entity, type::equals);
            model.entities.values.compute(entity, (same, components) -> new HashMap<>(components));
        } else {
            move(entity, components -> components.put(type, value));
        }
        model.set(entity, value);
        rites.arrived(entity, type::equals);
    }

    private void remove(Entity entity, Class<?> type) {
        if (model.entities.of(entity).containsKey(type)) {
            rites.leaving(entity, type::equals);
            move(entity, components -> components.remove(type));
        }
    }

    private void move(Entity entity, Consumer<Map<Class<?>, Record>> change) {
        Map<Class<?>, Record> before = model.entities.of(entity);
        Map<Class<?>, Record> after = new HashMap<>(before);
        change.accept(after);
        if (Kind.ofTable(before.keySet()).equals(Kind.ofTable(after.keySet()))) {
            model.entities.values.put(entity, after);
        } else {
            model.entities.take(entity);
            model.entities.put(entity, after);
        }
        matches.moved(entity, before, after);
    }

    private void despawn(Entity entity) {
        rites.leaving(entity, type -> true);
        matches.moved(entity, model.entities.take(entity), null);
        model.ids.giveBack(entity);
        model.marks.forget(entity);
        model.hierarchy.unlink(entity).forEach(child -> reactions.add(new Change.Despawn(child)));
    }
}
