package dev.colonnade.benchmarks.games.sorted;

import dev.colonnade.benchmarks.model.Digest;

/** How sprites move, and what stands in for drawing them. */
final class Sprites {
    private static final float SPACING = 0.01f;

    /** About two places a tick. It is no multiple of the spacing, so that ties are rare. */
    private static final float SPEED = 0.0213f;

    private Sprites() {}

    /** Returns the y from which the sprite of this rank sways. */
    static float home(int rank) {
        return rank * SPACING;
    }

    /** Sways there and back in 64 ticks. */
    static float y(float home, int phase, int tick) {
        return home + Math.abs(((phase + tick) & 63) - 32) * SPEED;
    }

    /** Weighs a sprite by its place in the walk, so that the sum depends on the order. */
    static float draw(float y, int place) {
        return y * (place & 7);
    }

    static Digest digest(double drawn) {
        Digest digest = new Digest();
        digest.addBits(Double.doubleToLongBits(drawn));
        return digest;
    }
}
