package dev.colonnade.internal.codec;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two values by their saved forms. */
final class Likeness {
    /** Normalising a unit vector again may move its last bits. That happens by chance, and must not fail a player's save. */
    private static final double ROUNDING = 1e-4;

    private Likeness() {}

    static boolean savesAlike(Form form, @Nullable Object first, @Nullable Object second) {
        if (Objects.equals(first, second)) {
            return true;
        }
        // A defensive copy need not be equal.
        HashSink hasher = new HashSink();
        if (hasher.hash(form, first) == hasher.hash(form, second)) {
            return true;
        }
        Object saved = PlainSink.of(form, first, 0);
        return differByRounding(saved, PlainSink.of(form, second, 0), ROUNDING * Math.max(1, largest(saved)));
    }

    /** A number near zero carries the rounding of the larger ones that it was computed from. */
    private static double largest(@Nullable Object saved) {
        if (saved instanceof Float || saved instanceof Double) {
            double real = Math.abs(((Number) saved).doubleValue());
            return Double.isFinite(real) ? real : 0;
        }
        double largest = 0;
        if (saved instanceof Map<?, ?> || saved instanceof List<?>) {
            for (Object part : saved instanceof Map<?, ?> members ? members.values() : (List<?>) saved) {
                largest = Math.max(largest, largest(part));
            }
        }
        return largest;
    }

    private static boolean differByRounding(@Nullable Object first, @Nullable Object second, double slack) {
        if (first instanceof List<?> these && second instanceof List<?> those) {
            boolean alike = these.size() == those.size();
            for (int i = 0; alike && i < these.size(); i++) {
                alike = differByRounding(these.get(i), those.get(i), slack);
            }
            return alike;
        } else if (first instanceof Map<?, ?> these && second instanceof Map<?, ?> those) {
            boolean alike = these.keySet().equals(those.keySet());
            for (Map.Entry<?, ?> member : these.entrySet()) {
                alike = alike && differByRounding(member.getValue(), those.get(member.getKey()), slack);
            }
            return alike;
        } else if ((first instanceof Float || first instanceof Double) && second instanceof Number other) {
            double real = ((Number) first).doubleValue();
            return first.equals(second) || Math.abs(real - other.doubleValue()) <= slack;
        }
        return Objects.equals(first, second);
    }
}
