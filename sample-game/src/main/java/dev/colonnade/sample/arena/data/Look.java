package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import java.util.Objects;

/** A sprite, and the side of its square. */
@Component
public record Look(Figure figure, float size) {
    public Look {
        // A save or the explorer may give null for any object.
        Objects.requireNonNull(figure, "a look needs a figure");
    }
}
