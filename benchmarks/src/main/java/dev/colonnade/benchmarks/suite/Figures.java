package dev.colonnade.benchmarks.suite;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** How the report writes numbers. */
final class Figures {
    private Figures() {}

    static String rounded(double value, int digits) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
        return String.format(
                Locale.ROOT,
                "%,." + (value == 0 ? 0 : Math.max(0, rounded.scale() + digits - rounded.precision())) + "f",
                rounded);
    }

    /** Says a ratio of costs in words, such as {@code 4.0× faster} or {@code 1.3× slower}. */
    static String verdict(double value, Study.Unit unit) {
        String times = rounded(value < 1 ? 1 / value : value, 2);
        if (times.equals("1.0")) {
            return "the same";
        }
        boolean memory = unit == Study.Unit.BYTES_PER_ENTITY;
        String better = memory ? "× smaller" : "× faster";
        String worse = memory ? "× larger" : "× slower";
        return times + (value < 1 ? better : worse);
    }

    /** Writes a ratio of costs: {@code 1.25×}, or as a fraction, {@code 1/4.0}, where it is well below one. */
    static String ratio(double value) {
        return value < 0.8 ? "1/" + rounded(1 / value, value < 0.01 ? 3 : 2) : rounded(value, 3) + "×";
    }
}
