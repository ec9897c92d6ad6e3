package dev.colonnade.explorer.watch;

import dev.colonnade.explorer.base.Json;
import java.util.ArrayList;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A field's values at the latest moments at which it was read. */
final class Series {
    private static final int MAX_POINTS = 5000;

    private final NavigableMap<Long, Double> values = new TreeMap<>();

    void put(long moment, double value) {
        values.put(moment, value);
        if (values.size() > MAX_POINTS) {
            values.pollFirstEntry();
        }
    }

    void forgetAfter(long moment) {
        values.tailMap(moment, false).clear();
    }

    Object toJson() {
        return Json.object(
                "moments",
                new ArrayList<>(values.keySet()),
                "values",
                values.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
}
