package dev.colonnade.sample.arena.data;

import dev.colonnade.annotation.Component;
import java.util.Objects;

/** Words that rise from the floor. */
@Component
public record Caption(String text) {
    public Caption {
        // A save or the explorer may give null for any object.
        Objects.requireNonNull(text, "a caption needs a text");
    }
}
