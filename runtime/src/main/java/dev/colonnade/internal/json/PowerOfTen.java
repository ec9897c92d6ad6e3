package dev.colonnade.internal.json;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The first 128 bits of a power of ten, rounded up, for spelling a binary number without garbage. */
final class PowerOfTen {
    /** The exponents that some {@code double} needs. */
    static final int LEAST = -343;

    static final int MOST = 325;

    private static final long LOW_HALF = 0xFFFFFFFFL;

    /** Filled on use, since a game meets few of them. Threads may race to make one, whose fields are final. */
    private static final @Nullable PowerOfTen[] KNOWN = new PowerOfTen[MOST - LEAST + 1];

    final long high;
    final long low;

    /** The floor of its logarithm to base 2. */
    final int log2;

    private PowerOfTen(int exponent) {
        BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
        log2 = exponent < 0 ? -power.bitLength() : power.bitLength() - 1;
        int shift = 127 - log2;
        BigInteger above = (exponent < 0 ? BigInteger.ONE : power).shiftLeft(Math.max(shift, 0));
        BigInteger below = (exponent < 0 ? power : BigInteger.ONE).shiftLeft(Math.max(-shift, 0));
        BigInteger bits = above.add(below).subtract(BigInteger.ONE).divide(below);
        high = bits.shiftRight(Long.SIZE).longValue();
        low = bits.longValue();
    }

    static PowerOfTen of(int exponent) {
        PowerOfTen power = KNOWN[exponent - LEAST];
        if (power == null) {
            power = new PowerOfTen(exponent);
            KNOWN[exponent - LEAST] = power;
        }
        return power;
    }

    /** Returns the upper half of an unsigned product. Android API 26 has no {@code Math.multiplyHigh}. */
    static long multiplyHigh(long a, long b) {
        long first = (a >>> 32) * (b & LOW_HALF) + (((a & LOW_HALF) * (b & LOW_HALF)) >>> 32);
        long second = (a & LOW_HALF) * (b >>> 32) + (first & LOW_HALF);
        return (a >>> 32) * (b >>> 32) + (first >>> 32) + (second >>> 32);
    }
}
