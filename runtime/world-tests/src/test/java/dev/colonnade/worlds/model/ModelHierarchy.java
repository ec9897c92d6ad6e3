package dev.colonnade.worlds.model;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hierarchy as one map from child to parent, in the order of attaching. */
final class ModelHierarchy {
    final Map<Entity, Entity> parents = new LinkedHashMap<>();

    /** The parents that despawns have cut off since the last round of lifecycle systems. */
    final Map<Entity, Entity> departed = new HashMap<>();

    /** The parents from before the load or the restore that gave this state. */
    final Map<Entity, Entity> replaced = new HashMap<>();

    Entity lastParent(Entity child, boolean alive) {
        return alive ? parent(child) : departed.getOrDefault(child, Entity.NONE);
    }

    Entity parent(Entity child) {
        return parents.getOrDefault(child, Entity.NONE);
    }

    List<Entity> children(Entity parent) {
        List<Entity> children = new ArrayList<>();
        parents.forEach((child, above) -> {
            if (above.equals(parent)) {
                children.add(child);
            }
        });
        return children;
    }

    void attach(Entity child, Entity parent) {
        for (Entity above = parent; above != null; above = parents.get(above)) {
            if (above.equals(child)) {
                throw new ColonnadeException("The model takes no cycle.");
            }
        }
        parents.remove(child);
        parents.put(child, parent);
    }

    /** Takes an entity out, and returns the children that it had. */
    List<Entity> unlink(Entity entity) {
        List<Entity> children = children(entity);
        children.forEach(child -> departed.put(child, parents.remove(child)));
        departed.putIfAbsent(entity, parent(entity));
        parents.remove(entity);
        return children;
    }

    /** Reorders rows: those without a parent, then the trees by their root's index, each depth first. */
    List<Entity> parentsFirst(List<Entity> rows) {
        List<Entity> order = new ArrayList<>(rows);
        order.removeIf(parents::containsKey);
        parents.values().stream()
                .filter(parent -> !parents.containsKey(parent))
                .distinct()
                .sorted(Comparator.comparingInt(root -> (int) root.id()))
                .forEach(root -> descend(root, order));
        order.retainAll(new HashSet<>(rows));
        return order;
    }

    private void descend(Entity parent, List<Entity> order) {
        for (Entity child : children(parent)) {
            order.add(child);
            descend(child, order);
        }
    }
}
