package dev.colonnade.internal.state;

import dev.colonnade.internal.lifecycle.Restores;
import dev.colonnade.internal.schedule.Engine;
import java.util.function.Supplier;

/** Replaces a world's state, and then lets its instance listeners follow. */
public final class Replacement {
    private Replacement() {}

    /** Installs a snapshot, in which ids keep their meaning, or a save, in which they do not. */
    public static void install(WorldParts world, WorldState state, boolean isSnapshot) {
        Restores restores = world.engine().restores();
        if (restores == null) {
            world.install(state);
            return;
        }
        restores.begin();
        try {
            world.install(state);
        } catch (Throwable thrown) {
            restores.cancel();
            throw thrown;
        }
        restores.end(isSnapshot);
    }

    /** Runs a replay, in which no instance system runs. The listeners then follow it as a load, however far it got. */
    public static <T> T replay(Engine engine, Supplier<T> replay) {
        Restores restores = engine.restores();
        if (restores == null) {
            return replay.get();
        }
        restores.begin();
        T result;
        try {
            result = replay.get();
        } catch (Throwable thrown) {
            endAfter(thrown, restores, engine);
            throw thrown;
        }
        restores.end(false);
        return result;
    }

    private static void endAfter(Throwable failure, Restores restores, Engine engine) {
        try {
            if (engine.store().guard().isDamaged()) {
                restores.cancel();
            } else {
                restores.end(false);
            }
        } catch (RuntimeException second) {
            failure.addSuppressed(second);
        }
    }
}
