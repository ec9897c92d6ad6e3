package dev.colonnade.internal.part;

import java.util.Map;

/** Keeps two parts from taking one key of a file, where the later would silently replace the earlier. */
final class Claims {
    private Claims() {}

    static <V> void add(Map<String, V> claims, String key, V claim) {
        if (claims.putIfAbsent(key, claim) != null) {
            throw new IllegalStateException("Two parts claim the key " + key);
        }
    }
}
