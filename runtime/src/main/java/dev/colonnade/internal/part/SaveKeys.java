package dev.colonnade.internal.part;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** The order of a save's keys, which format 1 pins. Keys that it does not have follow these, in the parts' order. */
final class SaveKeys {
    static final List<String> WRITTEN = Arrays.asList(
            "colonnade",
            "format",
            "version",
            "seed",
            "clock",
            "systems",
            "resources",
            "entities",
            "hierarchy",
            "events",
            "pending",
            "nextIndex",
            "freeIds",
            "retiredIndexes");

    /** The order of the steps at the end of reading, in which migrations are called and ids precede links. */
    static final List<String> FINISHED =
            Arrays.asList("entities", "seed", "clock", "resources", "systems", "nextIndex", "hierarchy");

    private SaveKeys() {}

    static List<String> sorted(Collection<String> keys, List<String> order) {
        List<String> sorted = new ArrayList<>(keys);
        sorted.sort(Comparator.comparingInt(key -> order.contains(key) ? order.indexOf(key) : order.size()));
        return sorted;
    }
}
