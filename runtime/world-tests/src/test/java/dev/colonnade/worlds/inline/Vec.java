package dev.colonnade.worlds.inline;

import dev.colonnade.annotation.Inline;

/** A helper in a file of its own, whose constructor refuses NaN. */
@Inline
record Vec(float x, float y) {
    static final Vec ZERO = new Vec(0, 0);

    Vec {
        if (Float.isNaN(x)) {
            throw new IllegalArgumentException("x is NaN beside " + y);
        }
    }

    Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    Vec times(float factor) {
        return new Vec(x * factor, y * factor);
    }

    Vec limit(float most) {
        float length = length();
        return length > most ? times(most / length) : this;
    }

    private float length() {
        return (float) Math.sqrt(x * x + y * y);
    }
}
