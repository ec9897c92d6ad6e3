package dev.colonnade.worlds.model;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Copies of entities with all below them: those of {@link Commands#copy}, and scenes. */
final class ModelTrees {
    private final Model model;

    /** From original to copy, in the order of spawning. */
    private final Map<Entity, Entity> copies = new LinkedHashMap<>();

    private ModelTrees(Model model) {
        this.model = model;
    }

    /** Returns the spawns of a queued copy that is landing, whose links it makes. */
    static List<Change> copy(Model model, Change.Copy copy) {
        ModelTrees trees = new ModelTrees(model);
        trees.copies.put(copy.original(), copy.entity());
        trees.descend(copy.original());
        UnaryOperator<Entity> follow = entity -> trees.copies.getOrDefault(entity, entity);
        return trees.spawns(component -> model.foreseeing ? component : Prefab.redirect(component, follow));
    }

    /** Spawns the scene of some entities in their own world. */
    static List<Entity> spawnScene(Model model, List<Entity> listed) {
        listed.forEach(model.entities::of);
        ModelTrees trees = new ModelTrees(model);
        for (Entity entity : listed) {
            if (!trees.copies.containsKey(entity) && !trees.isBelow(entity, listed)) {
                trees.copies.put(entity, model.ids.take());
                trees.descend(entity);
            }
        }
        UnaryOperator<Entity> follow = entity -> trees.copies.getOrDefault(entity, Entity.NONE);
        model.admit(trees.spawns(component -> Prefab.redirect(SavedState.withoutTransients(component), follow)));
        return listed.stream().map(trees.copies::get).toList();
    }

    private boolean isBelow(Entity entity, List<Entity> listed) {
        Entity parent = model.hierarchy.parent(entity);
        return model.entities.isAlive(parent) && (listed.contains(parent) || isBelow(parent, listed));
    }

    private void descend(Entity parent) {
        for (Entity child : model.hierarchy.children(parent)) {
            if (model.entities.isAlive(child)) {
                copies.put(child, model.ids.take());
                model.link(copies.get(child), copies.get(parent));
                descend(child);
            }
        }
    }

    private List<Change> spawns(UnaryOperator<Record> filter) {
        List<Change> spawns = new ArrayList<>();
        copies.forEach((original, copy) -> spawns.add(new Change.Spawn(
                copy, model.entities.of(original).values().stream().map(filter).toList())));
        return spawns;
    }
}
