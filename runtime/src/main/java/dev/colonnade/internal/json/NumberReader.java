package dev.colonnade.internal.json;

/**
 * Converts the characters of a JSON number without garbage. It answers only where it is sure of the result, and leaves
 * the rest to the JDK: very many digits, a number out of range, or one almost half-way between two results.
 */
final class NumberReader {
    /** The most digits that a file's number may have. */
    static final int MAX_DIGITS = 1000;

    /** So many digits fit 64 bits, if they may take the sign bit. */
    private static final int FITTING_DIGITS = 19;

    private static final int MAX_EXPONENT = 1000;

    /** The bits of the product in {@link #scaled} that a {@code double} has no room for. */
    private static final int SPARE_BITS = 10;

    /** The powers of ten that a {@code double} holds exactly. */
    private static final double[] EXACT = new double[23];

    static {
        for (int i = 0; i < EXACT.length; i++) {
            EXACT[i] = i == 0 ? 1 : 10 * EXACT[i - 1];
        }
    }

    private char[] copy = {};
    private boolean valid;
    private boolean negative;

    /** Negative if they do not fit, or the number is not valid. */
    private long digits;

    private int exponent;

    /** Takes as much of a text as may be a number, and returns where that ends. Something else must follow it. */
    int scan(char[] text, int from) {
        negative = text[from] == '-';
        int first = from + (negative ? 1 : 0);
        int at = first;
        long value = 0;
        for (int digit = text[at] - '0'; digit >= 0 && digit <= 9; digit = text[++at] - '0') {
            value = 10 * value + digit;
        }
        int count = at - first;
        valid = count == 1 || (count > 1 && text[first] != '0');
        exponent = 0;
        if (text[at] == '.') {
            int point = ++at;
            for (int digit = text[at] - '0'; digit >= 0 && digit <= 9; digit = text[++at] - '0') {
                value = 10 * value + digit;
            }
            exponent = point - at;
            count += at - point;
            valid &= at > point;
        }
        digits = count <= FITTING_DIGITS || fits(text, first, at) ? value : -1;
        int end = (text[at] | ' ') == 'e' ? scanExponent(text, at + 1) : at;
        valid &= end - from < MAX_DIGITS;
        return end;
    }

    /** Returns whether the digits after any leading zeros fit. */
    private static boolean fits(char[] text, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += text[at] > '0' || (count > 0 && text[at] == '0') ? 1 : 0;
        }
        return count <= FITTING_DIGITS;
    }

    private int scanExponent(char[] text, int from) {
        int first = text[from] == '-' || text[from] == '+' ? from + 1 : from;
        int at = first;
        int value = 0;
        for (; text[at] >= '0' && text[at] <= '9'; at++) {
            value = Math.min(10 * value + text[at] - '0', MAX_EXPONENT);
        }
        valid &= at > first;
        digits = value == MAX_EXPONENT ? -1 : digits;
        exponent += text[from] == '-' ? -value : value;
        return at;
    }

    /** Takes a number that nothing need follow. It may also be one of the parser's words, such as NaN. */
    void scanCopy(char[] text, int from, int length) {
        if (copy.length <= length) {
            copy = new char[2 * length];
        }
        System.arraycopy(text, from, copy, 0, length);
        copy[length] = 0;
        if (scan(copy, 0) != length || !valid) {
            digits = -1;
        }
    }

    /** Returns whether what was scanned is a number in strict JSON, and within the limit. */
    boolean isValid() {
        return valid;
    }

    /** Returns whether {@link #whole} is the number. */
    boolean isWhole() {
        return exponent == 0 && digits >= 0;
    }

    long whole() {
        return negative ? -digits : digits;
    }

    /** Returns the nearest {@code float}, or NaN if it is not sure. */
    float toFloat() {
        double near = digits >= 0 && exponent <= 0 && exponent > -EXACT.length
                ? digits / EXACT[-exponent]
                : Math.abs(toDouble());
        // It may have been rounded twice already. Rounding again is safe if all the doubles about it round alike.
        float below = (float) (near * (1 - 0x1p-50));
        float above = (float) (near * (1 + 0x1p-50));
        if (below != above || above > Float.MAX_VALUE) {
            return Float.NaN;
        }
        return Float.intBitsToFloat(Float.floatToRawIntBits(above) | (negative ? Integer.MIN_VALUE : 0));
    }

    /** Returns the nearest {@code double}, or NaN if it is not sure. */
    double toDouble() {
        double size = digits == 0 ? 0 : scaled();
        return negative ? -size : size;
    }

    private double scaled() {
        if (digits < 0 || exponent < PowerOfTen.LEAST || exponent > PowerOfTen.MOST) {
            return Double.NaN;
        }
        PowerOfTen power = PowerOfTen.of(exponent);
        int zeros = Long.numberOfLeadingZeros(digits);
        long product = PowerOfTen.multiplyHigh(digits << zeros, power.high);
        int top = (int) (product >>> 63);
        // It has 63 bits now, and is less than 2 below the exact product.
        long bits = product >>> top;
        int biased = power.log2 + 63 - zeros + top + Double.MAX_EXPONENT;
        long half = 1L << (SPARE_BITS - 1);
        long fromHalf = (bits & (2 * half - 1)) - half;
        if ((fromHalf >= -2 && fromHalf <= 0) || biased < 1 || biased >= 2 * Double.MAX_EXPONENT) {
            return Double.NaN;
        }
        // The leading bit, and a carry out of the rounding, add to the exponent.
        return Double.longBitsToDouble(((biased - 1L) << 52) + ((bits + half) >>> SPARE_BITS));
    }
}
