package dev.colonnade.processor.model;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Which entities a system or a view covers. An empty {@code anyOf} asks for nothing. */
public record Filter(List<Data> with, List<Data> without, List<Data> anyOf) {
    public List<Data> mentioned() {
        return Stream.of(with, without, anyOf).flatMap(List::stream).toList();
    }

    public Filter requiring(List<Data> components) {
        return new Filter(
                Stream.concat(components.stream(), with.stream()).distinct().toList(), without, anyOf);
    }

    public boolean matches(List<Data> components) {
        return components.containsAll(with)
                && Collections.disjoint(components, without)
                && (anyOf.isEmpty() || !Collections.disjoint(components, anyOf));
    }

    /** Returns whether this filter asks for nothing that the other does not. */
    public boolean covers(Filter other) {
        return other.with.containsAll(with)
                && other.without.containsAll(without)
                && (anyOf.isEmpty() || anyOf.equals(other.anyOf));
    }

    /** Returns whether no entity can match both filters. */
    public boolean excludes(Filter other) {
        return rulesOut(other) || other.rulesOut(this);
    }

    private boolean rulesOut(Filter other) {
        return !Collections.disjoint(without, other.with)
                || (!other.anyOf.isEmpty() && without.containsAll(other.anyOf));
    }
}
