package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;

/** Metres a second. The rules write it, and Box2D corrects it for collisions. */
@Component
@Inline
public record Velocity(float x, float y) {
    public static final Velocity STILL = new Velocity(0, 0);

    public static Velocity along(float angle, float speed) {
        return new Velocity(speed * (float) StrictMath.cos(angle), speed * (float) StrictMath.sin(angle));
    }

    public Velocity plus(Velocity other) {
        return new Velocity(x + other.x, y + other.y);
    }

    /** Goes a share of the way to another velocity, so that a push wears off instead of being overwritten. */
    public Velocity towards(Velocity wanted, float share) {
        return new Velocity(x + (wanted.x - x) * share, y + (wanted.y - y) * share);
    }

    public float speed() {
        return (float) Math.sqrt(x * x + y * y);
    }
}
