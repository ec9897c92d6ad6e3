package dev.colonnade.internal.json;

/**
 * Spells numbers into a byte array. Each method returns the position after what it wrote.
 *
 * <p>A finite {@code float} or {@code double} gets the text that {@code toString} gives it from Java 19 on: the
 * shortest decimal of two digits or more that reads back the same, and the closest of those. Older JDKs give other
 * digits, and Jackson makes a string of each number. The digits are found by Giulietti's Schubfach method.
 */
final class NumberWriter {
    /** No number takes more bytes. */
    static final int MAX_LENGTH = 26;

    private static final long LOW_HALF = 0xFFFFFFFFL;

    /** The logarithms to base 10 of 2 and of 4/3, times 2^22. */
    private static final int LOG_TWO = 1_262_611;

    private static final int LOG_FOUR_THIRDS = 524_031;

    private static final long[] TENS = new long[19];
    private static final byte[] PAIRS = new byte[200];

    static {
        for (int i = 0; i < TENS.length; i++) {
            TENS[i] = i == 0 ? 1 : 10 * TENS[i - 1];
        }
        for (int i = 0; i < 100; i++) {
            PAIRS[2 * i] = (byte) ('0' + i / 10);
            PAIRS[2 * i + 1] = (byte) ('0' + i % 10);
        }
    }

    private NumberWriter() {}

    static int whole(long value, byte[] bytes, int from) {
        if (value >= 0) {
            return digits(value, length(value), bytes, from);
        }
        bytes[from] = '-';
        // The last digit apart, since the least long has no positive twin.
        int at = value <= -10 ? whole(-(value / 10), bytes, from + 1) : from + 1;
        bytes[at] = (byte) ('0' - value % 10);
        return at + 1;
    }

    static int finite(float value, byte[] bytes, int from) {
        int bits = Float.floatToRawIntBits(value);
        bytes[from] = '-';
        int at = from + (bits >>> 31);
        int biased = bits >>> 23 & 0xFF;
        int fraction = bits & (1 << 23) - 1;
        return biased == 0
                ? subnormal(fraction, -149, 8, false, bytes, at)
                : shortest(fraction | 1 << 23, biased - 150, fraction == 0 && biased > 1, 0, false, bytes, at);
    }

    static int finite(double value, byte[] bytes, int from) {
        long bits = Double.doubleToRawLongBits(value);
        bytes[from] = '-';
        int at = from + (int) (bits >>> 63);
        int biased = (int) (bits >>> 52) & 0x7FF;
        long fraction = bits & (1L << 52) - 1;
        return biased == 0
                ? subnormal(fraction, -1074, 3, true, bytes, at)
                : shortest(fraction | 1L << 52, biased - 1075, fraction == 0 && biased > 1, 0, true, bytes, at);
    }

    /** A significand below {@code tiny} would give one digit, so it is taken ten times. */
    private static int subnormal(long significand, int twos, int tiny, boolean wide, byte[] bytes, int at) {
        if (significand == 0) {
            return plain(0, 1, 1, bytes, at);
        }
        return significand < tiny
                ? shortest(10 * significand, twos, false, -1, wide, bytes, at)
                : shortest(significand, twos, false, 0, wide, bytes, at);
    }

    /**
     * Writes {@code significand * 2^twos * 10^tens}. It is scaled so that the numbers which round to it span from 1 to
     * 10, and so hold a whole number, and at most one multiple of ten. All of these are counted in quarters.
     *
     * @param lopsided whether the next number below is only half as far as the next above
     * @param wide whether it is a {@code double}, which needs all 128 bits of the power
     */
    private static int shortest(
            long significand, int twos, boolean lopsided, int tens, boolean wide, byte[] bytes, int at) {
        int exponent = (twos * LOG_TWO - (lopsided ? LOG_FOUR_THIRDS : 0)) >> 22;
        PowerOfTen power = PowerOfTen.of(-exponent);
        int shift = twos + power.log2 + 1;
        long odd = significand & 1;
        long least = scale((4 * significand - (lopsided ? 1 : 2)) << shift, power, wide) + odd;
        long exact = scale(4 * significand << shift, power, wide);
        long most = scale((4 * significand + 2) << shift, power, wide) - odd;

        long below = exact >> 2;
        long round = below / 10 * 10;
        long digits;
        if (below >= 100 && least <= 4 * round) {
            digits = round;
        } else if (below >= 100 && 4 * round + 40 <= most) {
            digits = round + 10;
        } else {
            boolean nearerAbove = (exact & 3) + (below & 1) > 2;
            digits = least > 4 * below || (nearerAbove && 4 * below + 4 <= most) ? below + 1 : below;
        }
        return decimal(digits, exponent + tens, bytes, at);
    }

    /** Returns the whole part of a product with a power taken as a fraction, made odd if the product has more. */
    private static long scale(long value, PowerOfTen power, boolean wide) {
        if (wide) {
            long part = power.high * value;
            long rest = part + PowerOfTen.multiplyHigh(power.low, value);
            long carry = rest + Long.MIN_VALUE < part + Long.MIN_VALUE ? 1 : 0;
            return (PowerOfTen.multiplyHigh(power.high, value) + carry) | (rest >>> 1 == 0 ? 0 : 1);
        }
        long high = power.high + 1;
        long product = (high >>> 32) * value + ((high & LOW_HALF) * value >>> 32);
        return product >>> 32 | ((product & LOW_HALF) > 1 ? 1 : 0);
    }

    /** Writes {@code value * 10^exponent}, which is not zero. */
    private static int decimal(long value, int exponent, byte[] bytes, int from) {
        int length = length(value);
        int point = length + exponent;
        long digits = value;
        if (digits % 10 == 0) {
            for (; digits % 10_000 == 0; length -= 4) {
                digits /= 10_000;
            }
            for (; digits % 10 == 0; length--) {
                digits /= 10;
            }
        }
        if (point > 0 && point <= 7) {
            return plain(digits, length, point, bytes, from);
        } else if (point > -3 && point <= 0) {
            bytes[from] = '0';
            bytes[from + 1] = '.';
            return digits(digits, length - point, bytes, from + 2);
        }
        int at = plain(digits, length, 1, bytes, from);
        bytes[at] = 'E';
        return whole(point - 1, bytes, at + 1);
    }

    /** Writes digits with a point after some of them, and at least one digit after that. */
    private static int plain(long digits, int length, int point, byte[] bytes, int from) {
        int end = length > point
                ? digits(digits, length, bytes, from + 1)
                : digits(digits * TENS[point + 1 - length], point + 1, bytes, from + 1);
        for (int i = from; i < from + point; i++) {
            bytes[i] = bytes[i + 1];
        }
        bytes[from + point] = '.';
        return end;
    }

    /** Writes a number with zeros before it to fill a length. */
    private static int digits(long value, int length, byte[] bytes, int from) {
        long rest = value;
        int at = from + length;
        for (; at > from + 1; at -= 2) {
            long next = rest / 100;
            int pair = 2 * (int) (rest - 100 * next);
            bytes[at - 2] = PAIRS[pair];
            bytes[at - 1] = PAIRS[pair + 1];
            rest = next;
        }
        if (at > from) {
            bytes[from] = (byte) ('0' + rest);
        }
        return from + length;
    }

    private static int length(long value) {
        // 1233 / 4096 is just below the logarithm of 2, so the guess is right or one short.
        int guess = (Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233 >> 12;
        return (value | 1) >= TENS[guess] ? guess + 1 : guess;
    }
}
