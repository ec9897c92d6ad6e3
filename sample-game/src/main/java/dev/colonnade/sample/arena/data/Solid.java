package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import java.util.Objects;

/** Gives an entity a Box2D body, which is a disc of this width or else a box. No body turns. */
@Component
public record Solid(Layer layer, boolean round, float width, float height, float mass) {
    public Solid {
        // A save or the explorer may give null for any object.
        Objects.requireNonNull(layer, "a solid needs a layer");
    }

    public static Solid disc(Layer layer, float width, float mass) {
        return new Solid(layer, true, width, width, mass);
    }
}
