package dev.colonnade.internal.codec;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two values by their saved forms. */
final class Likeness {
    /** Normalising a unit vector again may move its last bits. That happens by chance, and must not fail a player's save. */
    private static final double ROUNDING = 1e-5;

    private Likeness() {}

    static boolean savesAlike(Form form, @Nullable Object first, @Nullable Object second) {
        if (Objects.equals(first, second)) {
            return true;
        }
        // A defensive copy need not be equal.
        HashSink hasher = new HashSink();
        return hasher.hash(form, first) == hasher.hash(form, second)
                || differByRounding(PlainSink.of(form, first, 0), PlainSink.of(form, second, 0));
    }

    private static boolean differByRounding(@Nullable Object first, @Nullable Object second) {
        if (first instanceof List<?> these && second instanceof List<?> those) {
            boolean alike = these.size() == those.size();
            for (int i = 0; alike && i < these.size(); i++) {
                alike = differByRounding(these.get(i), those.get(i));
            }
            return alike;
        } else if (first instanceof Map<?, ?> these && second instanceof Map<?, ?> those) {
            boolean alike = these.keySet().equals(those.keySet());
            for (Map.Entry<?, ?> member : these.entrySet()) {
                alike = alike && differByRounding(member.getValue(), those.get(member.getKey()));
            }
            return alike;
        } else if ((first instanceof Float || first instanceof Double) && second instanceof Number other) {
            double real = ((Number) first).doubleValue();
            return first.equals(second) || Math.abs(real - other.doubleValue()) <= ROUNDING * Math.abs(real);
        }
        return Objects.equals(first, second);
    }
}
