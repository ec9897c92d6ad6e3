package dev.colonnade.internal.json;

/**
 * Converts the characters of a JSON number without garbage. It answers only where it is sure of the result, and leaves
 * the rest to the JDK: very many digits, a number out of range, or one almost half-way between two results.
 */
final class NumberReader {
    private static final int MAX_EXPONENT = 1000;

    /** The unsigned bits of the result of {@link #scaled} that a {@code double} has no room for. */
    private static final int SPARE_BITS = 10;

    private boolean negative;
    private long digits;
    private int exponent;

    /** Takes a number that the parser has accepted. Returns false unless its digits fit a {@code long}. */
    boolean scan(char[] text, int from, int to) {
        negative = text[from] == '-';
        long value = 0;
        int point = -1;
        int at = negative ? from + 1 : from;
        for (; at < to; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                if (value >= Long.MAX_VALUE / 10) {
                    return false;
                }
                value = 10 * value + digit;
            } else if (text[at] == '.') {
                point = at;
            } else {
                break;
            }
        }
        digits = value;
        exponent = point < 0 ? 0 : point + 1 - at;
        return at == to || scanExponent(text, at, to);
    }

    private boolean scanExponent(char[] text, int from, int to) {
        if (text[from] != 'E' && text[from] != 'e') {
            return false;
        }
        char sign = text[from + 1];
        int value = 0;
        for (int at = sign == '-' || sign == '+' ? from + 2 : from + 1; at < to; at++) {
            value = 10 * value + text[at] - '0';
            if (value > MAX_EXPONENT) {
                return false;
            }
        }
        exponent += sign == '-' ? -value : value;
        return true;
    }

    /** Returns whether {@link #whole} is the number. */
    boolean isWhole() {
        return exponent == 0;
    }

    long whole() {
        return negative ? -digits : digits;
    }

    /** Returns the nearest {@code float}, or NaN if it is not sure. */
    float toFloat() {
        double near = Math.abs(toDouble());
        // Rounding twice is safe if both of the double's neighbours round alike.
        float below = (float) (near * (1 - 0x1p-51));
        float above = (float) (near * (1 + 0x1p-51));
        if (below != above || above > Float.MAX_VALUE) {
            return Float.NaN;
        }
        return negative ? -above : above;
    }

    /** Returns the nearest {@code double}, or NaN if it is not sure. */
    double toDouble() {
        double size = digits == 0 ? 0 : scaled();
        return negative ? -size : size;
    }

    private double scaled() {
        if (exponent < PowerOfTen.LEAST || exponent > PowerOfTen.MOST) {
            return Double.NaN;
        }
        PowerOfTen power = PowerOfTen.of(exponent);
        int zeros = Long.numberOfLeadingZeros(digits);
        long product = PowerOfTen.multiplyHigh(digits << zeros, power.high);
        int top = (int) (product >>> 63);
        // It has 63 bits now, and is less than 2 below the exact product.
        long bits = product >>> top;
        int biased = power.log2 + 63 - zeros + top + Double.MAX_EXPONENT;
        long half = 1L << SPARE_BITS - 1;
        long fromHalf = (bits & 2 * half - 1) - half;
        if ((fromHalf >= -2 && fromHalf <= 0) || biased < 1 || biased >= 2 * Double.MAX_EXPONENT) {
            return Double.NaN;
        }
        // The leading bit, and a carry out of the rounding, add to the exponent.
        return Double.longBitsToDouble(((biased - 1L) << 52) + ((bits + half) >>> SPARE_BITS));
    }
}
