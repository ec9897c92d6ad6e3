package dev.colonnade.benchmarks.inline;

import dev.colonnade.annotation.Inline;

/** The helper that games write for themselves. */
@Inline
public record Vec2(float x, float y) {
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    public float length() {
        return (float) Math.sqrt(x * x + y * y);
    }

    public Vec2 atMost(float limit) {
        float length = length();
        return length > limit ? times(limit / length) : this;
    }
}
