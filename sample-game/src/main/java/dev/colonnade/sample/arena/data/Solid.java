package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import java.util.Objects;

/** Gives an entity a Box2D body, which is a disc of this width or else a box. No body turns. */
@Component
public record Solid(Layer layer, boolean round, float width, float height, float mass) {
    public Solid {
        // A save or the explorer may give null for any object.
        Objects.requireNonNull(layer, "a solid needs a layer");
        // Box2D ends the whole process over a NaN or a flat box.
        if (!(isSize(width) && isSize(height) && (layer.isFixed() || isSize(mass)))) {
            throw new IllegalArgumentException(
                    "Box2D cannot take Solid with the size " + width + " by " + height + " and the mass " + mass);
        }
    }

    private static boolean isSize(float value) {
        return value >= 0.01f && value <= 10_000;
    }

    public static Solid disc(Layer layer, float width, float mass) {
        return new Solid(layer, true, width, width, mass);
    }
}
