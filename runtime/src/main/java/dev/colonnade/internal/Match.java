package dev.colonnade.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which entities a system or a view covers, by component names. */
public final class Match {
    private String[] with = {};
    private String[] without = {};
    private String[] anyOf = {};

    public Match with(String... components) {
        with = components;
        return this;
    }

    public Match without(String... components) {
        without = components;
        return this;
    }

    public Match anyOf(String... components) {
        anyOf = components;
        return this;
    }

    /** Returns what keeps a table with these components out, or null if it matches. */
    @Nullable
    public String mismatch(List<String> components) {
        // Building a world comes here, and linking its first + of strings would cost the JVM about 10 ms.
        for (String component : with) {
            if (!components.contains(component)) {
                return "it has no ".concat(component);
            }
        }
        for (String component : without) {
            if (components.contains(component)) {
                return "it has ".concat(component);
            }
        }
        for (String component : anyOf) {
            if (components.contains(component)) {
                return null;
            }
        }
        return anyOf.length == 0 ? null : "it has none of ".concat(String.join(", ", anyOf));
    }

    /** Returns whether a table with these components and one more matches. It allocates nothing. */
    public boolean admits(List<String> components, String added) {
        return count(with, components, added) == with.length
                && count(without, components, added) == 0
                && (anyOf.length == 0 || count(anyOf, components, added) > 0);
    }

    private static int count(String[] names, List<String> components, String added) {
        int count = 0;
        for (String name : names) {
            count += name.equals(added) || components.contains(name) ? 1 : 0;
        }
        return count;
    }

    /** Returns the components that an entity must have. */
    public String[] required() {
        return with;
    }

    public String[] excluded() {
        return without;
    }

    /** Returns the components of which an entity must have one, if there are any. */
    public String[] alternatives() {
        return anyOf;
    }
}
