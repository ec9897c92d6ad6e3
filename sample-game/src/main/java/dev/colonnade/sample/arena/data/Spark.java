package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import java.util.Objects;

/** A fleck that flies off a figure, in its colour. */
@Component
public record Spark(Figure source) {
    public Spark {
        // A save or the explorer may give null for any object.
        Objects.requireNonNull(source, "a spark needs a source");
    }
}
