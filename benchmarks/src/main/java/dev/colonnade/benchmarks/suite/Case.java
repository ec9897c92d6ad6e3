package dev.colonnade.benchmarks.suite;

import java.util.Map;
import java.util.TreeMap;

/**
 * One benchmark method with one value for each of its parameters.
 *
 * @param label what a table calls it
 * @param benchmark the full name of the method
 * @param counter the benchmark's counter that holds the score, or an empty string for JMH's own timing. Cases that differ
 *     only in this are measured by the same forks.
 */
record Case(String label, String benchmark, Map<String, String> params, String counter) {
    static final String ENTITIES = "entities";

    Case(String label, String benchmark, Map<String, String> params) {
        this(label, benchmark, params, "");
    }

    static Case of(String label, Class<?> type, String method) {
        return new Case(label, type.getName() + "." + method, Map.of());
    }

    Case with(String param, Object value) {
        Map<String, String> all = new TreeMap<>(params);
        all.put(param, value.toString());
        return new Case(label, benchmark, all, counter);
    }

    /** Returns the case that one of this one's counters measures. */
    Case counted(String newLabel, String newCounter) {
        return new Case(newLabel, benchmark, params, newCounter);
    }

    boolean sharesForksWith(Case other) {
        return benchmark.equals(other.benchmark) && params.equals(other.params);
    }

    /** Returns what a score is divided by. */
    int entities() {
        return Integer.parseInt(params.getOrDefault(ENTITIES, "1"));
    }
}
