package dev.colonnade.internal.base;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One kind of type in a world, numbered in the order in which the world lists them.
 *
 * @param <T> what is known of each
 */
public final class Registry<T> {
    private final String kind;
    private final String member;
    private final List<T> types = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Map<Class<?>, Integer> byClass = new HashMap<>();
    private final Map<String, Integer> byName = new HashMap<>();

    /** Makes a registry whose errors call a type {@code kind}, and name the member of {@code @World} that lists it. */
    public Registry(String kind, String member) {
        this.kind = kind;
        this.member = member;
    }

    public void add(String name, Class<?> javaClass, T type) {
        byClass.put(javaClass, types.size());
        byName.put(name, types.size());
        names.add(name);
        types.add(type);
    }

    public String kind() {
        return kind;
    }

    public int size() {
        return types.size();
    }

    public T get(int index) {
        return types.get(index);
    }

    public String nameOf(int index) {
        return names.get(index);
    }

    public List<T> all() {
        return Collections.unmodifiableList(types);
    }

    public int indexOf(Class<?> javaClass) {
        Integer index = byClass.get(Require.value(javaClass, kind));
        if (index == null) {
            throw new ColonnadeException("This world has no " + kind + " " + javaClass.getName()
                    + ". Use it in a system, or list it in @World(" + member + " = ...).");
        }
        return index;
    }

    public int indexOf(String name) {
        int index = find(name);
        if (index < 0) {
            throw Suggestions.unknown(kind, name, names);
        }
        return index;
    }

    public int[] indexesOf(String[] wanted) {
        int[] indexes = new int[wanted.length];
        for (int i = 0; i < wanted.length; i++) {
            indexes[i] = indexOf(wanted[i]);
        }
        return indexes;
    }

    /** Returns the index, or -1. */
    public int find(String name) {
        Integer index = byName.get(name);
        return index == null ? -1 : index;
    }

    /** As {@link #find(String)}, by class. */
    public int find(Class<?> javaClass) {
        Integer index = byClass.get(javaClass);
        return index == null ? -1 : index;
    }
}
