package dev.colonnade.worlds.model;

import dev.colonnade.Entity;
import dev.colonnade.MissingComponentException;
import dev.colonnade.NoSuchEntityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** The live entities as a map of maps, and the order of their rows. */
final class ModelEntities {
    final Map<Entity, Map<Class<?>, Record>> values = new HashMap<>();

    /** A newcomer goes last, and the last fills the place of one that leaves. No list is empty. */
    final Map<Kind, List<Entity>> rows = new TreeMap<>();

    boolean isAlive(Entity entity) {
        return values.containsKey(entity);
    }

    Map<Class<?>, Record> of(Entity entity) {
        Map<Class<?>, Record> components = values.get(entity);
        if (components == null) {
            throw new NoSuchEntityException(entity, "is not in the model");
        }
        return components;
    }

    <C> C get(Entity entity, Class<C> type) {
        Record value = of(entity).get(type);
        if (value == null) {
            throw new MissingComponentException(entity, "lacks it in the model");
        }
        return type.cast(value);
    }

    <C> Optional<C> find(Entity entity, Class<C> type) {
        return Optional.ofNullable(values.get(entity)).map(components -> type.cast(components.get(type)));
    }

    List<Entity> matching(Predicate<Kind> wanted) {
        List<Entity> found = new ArrayList<>();
        rows.forEach((kind, entities) -> {
            for (Entity entity : entities) {
                if (wanted.test(
                        Kind.SPARSE.isEmpty() ? kind : Kind.of(of(entity).keySet()))) {
                    found.add(entity);
                }
            }
        });
        return found;
    }

    void put(Entity entity, Map<Class<?>, Record> components) {
        values.put(entity, components);
        rows.computeIfAbsent(Kind.ofTable(components.keySet()), kind -> new ArrayList<>())
                .add(entity);
    }

    Map<Class<?>, Record> take(Entity entity) {
        Map<Class<?>, Record> components = values.remove(entity);
        Kind kind = Kind.ofTable(components.keySet());
        List<Entity> table = rows.get(kind);
        Collections.swap(table, table.lastIndexOf(entity), table.size() - 1);
        table.remove(table.size() - 1);
        if (table.isEmpty()) {
            rows.remove(kind);
        }
        return components;
    }

    /** Sorts the matching rows of each table among themselves, stably. */
    void sort(Predicate<Kind> wanted, ToLongFunction<Entity> key) {
        Set<Entity> matching = Set.copyOf(matching(wanted));
        for (List<Entity> table : rows.values()) {
            Iterator<Entity> sorted = table.stream()
                    .filter(matching::contains)
                    .sorted(Comparator.comparingLong(key))
                    .toList()
                    .iterator();
            table.replaceAll(entity -> matching.contains(entity) ? sorted.next() : entity);
        }
    }

    /** Returns a copy that shares each entity's map, which a landing replaces and never changes. */
    ModelEntities share() {
        ModelEntities copy = new ModelEntities();
        copy.values.putAll(values);
        rows.forEach((kind, entities) -> copy.rows.put(kind, new ArrayList<>(entities)));
        return copy;
    }

    ModelEntities copy(UnaryOperator<Record> filter) {
        ModelEntities copy = share();
        values.forEach((entity, components) -> {
            Map<Class<?>, Record> copied = new HashMap<>(components);
            copied.replaceAll((type, value) -> filter.apply(value));
            copy.values.put(entity, copied);
        });
        return copy;
    }
}
