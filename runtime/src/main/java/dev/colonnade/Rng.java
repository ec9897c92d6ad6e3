package dev.colonnade;

import dev.colonnade.internal.RowRng;

/**
 * Random numbers that are the same on every JVM and thread count.
 *
 * <pre>{@code
 * @System
 * static Velocity wander(Rng rng) {
 *     return new Velocity(rng.nextFloat(-1, 1), rng.nextFloat(-1, 1));
 * }
 * }</pre>
 *
 * <p>A system's stream is keyed by the world's seed, the number of calls of its phase, the system's name, and the
 * entity or the event's ordinal. It is valid for that one call of the system.
 */
public interface Rng {
    /** Returns a stream of its own, for building a world from a seed or calling a system from a test. */
    static Rng of(long seed) {
        return new RowRng(seed).at(0);
    }

    /** Returns 64 random bits. Every other method is derived from this one. */
    long nextLong();

    /** Returns 32 random bits. */
    default int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    /** Returns a value from 0 up to, but not including, {@code bound}. */
    default int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** Returns a value from {@code origin} up to, but not including, {@code bound}. */
    default int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw RowRng.emptyRange(origin, bound);
        }
        long span = (long) bound - origin;
        long scaled = (nextLong() >>> 32) * span;
        if ((scaled & 0xFFFFFFFFL) < span) {
            long biased = (1L << 32) % span;
            while ((scaled & 0xFFFFFFFFL) < biased) {
                scaled = (nextLong() >>> 32) * span;
            }
        }
        return (int) (origin + (scaled >>> 32));
    }

    /** Returns a value from 0 up to, but not including, 1. */
    default float nextFloat() {
        return (int) (nextLong() >>> 40) * 0x1p-24f;
    }

    /** Returns a value from {@code origin} up to, but not including, {@code bound}. */
    default float nextFloat(float origin, float bound) {
        double span = (double) bound - origin;
        if (!(span > 0 && span < Double.POSITIVE_INFINITY)) {
            throw RowRng.emptyRange(origin, bound);
        }
        return Math.min((float) (origin + nextFloat() * span), Math.nextDown(bound));
    }

    /** Returns a value from 0 up to, but not including, 1. */
    default double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    /** Returns true half of the time. */
    default boolean nextBoolean() {
        return nextLong() < 0;
    }

    /** Returns a normally distributed value with mean 0 and standard deviation 1. */
    default double nextGaussian() {
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - nextDouble()));
        return radius * StrictMath.cos(2 * Math.PI * nextDouble());
    }
}
