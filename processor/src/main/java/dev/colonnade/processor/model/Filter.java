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

    /** Returns whether it can tell the rows of one table apart. */
    public boolean isPerRow() {
        return mentioned().stream().anyMatch(Data::isSparse);
    }

    /** Returns whether rows of a table with these components can match, given the right sparse ones. */
    public boolean admits(List<Data> components) {
        return with.stream().allMatch(component -> component.isSparse() || components.contains(component))
                && Collections.disjoint(components, without)
                && (anyOf.isEmpty()
                        || anyOf.stream()
                                .anyMatch(component -> component.isSparse() || components.contains(component)));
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
