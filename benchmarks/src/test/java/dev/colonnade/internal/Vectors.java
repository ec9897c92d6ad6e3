package dev.colonnade.internal;

import dev.colonnade.EcsWorld;

/** Reaches a switch of the runtime's, which is why it is in that package. */
public final class Vectors {
    private Vectors() {}

    /** Makes a world use its vector loops from the first tick on, and not only after their warm-up. */
    public static void force(EcsWorld world) {
        ((BaseWorld) world).engine.alwaysVector();
    }
}
