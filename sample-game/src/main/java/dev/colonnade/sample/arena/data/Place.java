package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import dev.colonnade.annotation.Inline;

/** Where an entity's middle stands on the floor. */
@Component
@Inline
public record Place(float x, float y) {
    public float distanceTo(Place other) {
        float dx = other.x - x;
        float dy = other.y - y;
        return (float) Math.sqrt(dx * dx + dy * dy);
    }

    public float angleTo(Place other) {
        return (float) StrictMath.atan2(other.y - y, other.x - x);
    }

    public Place moved(float angle, float distance) {
        return new Place(x + distance * (float) StrictMath.cos(angle), y + distance * (float) StrictMath.sin(angle));
    }
}
