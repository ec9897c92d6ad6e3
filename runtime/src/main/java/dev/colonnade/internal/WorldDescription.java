package dev.colonnade.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of the generated class that tells a builder what its world holds. The first release generated these methods
 * in the {@link WorldBuilder} itself, where users' completion showed them.
 */
public abstract class WorldDescription {
    /** The description of the world that this one extends. */
    private final @Nullable WorldDescription parent;

    protected WorldDescription(WorldBuilder builder) {
        parent = builder.description;
    }

    /** Lists what the world holds. An override first calls this one, which lists what it inherits. */
    protected void describe(WorldType type) {
        if (parent != null) {
            parent.describe(type);
        }
    }

    /** Checks the generated classes that the world uses, and returns its fingerprint. By default, that is the parent's. */
    protected long stamp(Stamps stamps) {
        return Objects.requireNonNull(parent).stamp(stamps);
    }

    protected abstract BaseWorld newWorld(WorldBuilder builder);
}
