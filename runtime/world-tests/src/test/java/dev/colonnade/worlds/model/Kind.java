package dev.colonnade.worlds.model;

import dev.colonnade.worlds.SparseVariant;
import dev.colonnade.worlds.model.Realm.Dragon;
import dev.colonnade.worlds.model.Realm.Ember;
import dev.colonnade.worlds.model.Realm.Frozen;
import dev.colonnade.worlds.model.Realm.Health;
import dev.colonnade.worlds.model.Realm.Heat;
import dev.colonnade.worlds.model.Realm.Herald;
import dev.colonnade.worlds.model.Realm.Hunter;
import dev.colonnade.worlds.model.Realm.Label;
import dev.colonnade.worlds.model.Realm.Position;
import dev.colonnade.worlds.model.Realm.Sign;
import dev.colonnade.worlds.model.Realm.Target;
import dev.colonnade.worlds.model.Realm.Traits;
import dev.colonnade.worlds.model.Realm.Velocity;
import dev.colonnade.worlds.model.Realm.Walker;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A set of components, in the order in which systems visit such sets: declared ones first, the rest by names. */
record Kind(Set<Class<?>> types, List<String> names, int rank) implements Comparable<Kind> {
    static final List<Class<? extends Record>> COMPONENTS = List.of(
            Position.class,
            Velocity.class,
            Health.class,
            Heat.class,
            Traits.class,
            Label.class,
            Target.class,
            Frozen.class);
    static final List<Set<Class<?>>> DECLARED = Stream.of(
                    Walker.class, Hunter.class, Sign.class, Ember.class, Herald.class, Dragon.class)
            .map(Parts::typesOf)
            .toList();

    /** The components that are {@code @Sparse}. A {@link SparseVariant} fills it in. */
    static final Set<Class<?>> SPARSE = Set.of();

    private static final Map<Set<Class<?>>, Kind> KNOWN = new ConcurrentHashMap<>();

    static Kind of(Set<Class<?>> types) {
        Kind kind = KNOWN.get(types);
        if (kind == null) {
            List<String> names =
                    types.stream().map(Class::getSimpleName).sorted().toList();
            kind = new Kind(
                    Set.copyOf(types), names, DECLARED.contains(types) ? DECLARED.indexOf(types) : DECLARED.size());
            KNOWN.put(kind.types, kind);
        }
        return kind;
    }

    static Predicate<Kind> with(Class<?> component) {
        return kind -> kind.has(component);
    }

    static Predicate<Kind> with(Class<?> first, Class<?> second) {
        return kind -> kind.has(first) && kind.has(second);
    }

    static Predicate<Kind> without(Class<?> component) {
        return kind -> !kind.has(component);
    }

    /** Returns the kind of the table that holds entities with these components. */
    static Kind ofTable(Set<Class<?>> types) {
        Set<Class<?>> dense = new HashSet<>(types);
        dense.removeAll(SPARSE);
        return of(dense);
    }

    boolean has(Class<?> component) {
        return types.contains(component);
    }

    @Override
    public int compareTo(Kind other) {
        return rank != other.rank
                ? rank - other.rank
                : Arrays.compare(names.toArray(String[]::new), other.names.toArray(String[]::new));
    }
}
