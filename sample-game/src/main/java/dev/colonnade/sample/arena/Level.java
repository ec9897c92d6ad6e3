package dev.colonnade.sample.arena;

import dev.colonnade.sample.arena.data.Bout;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Score;
import dev.colonnade.sample.arena.data.Shake;
import dev.colonnade.sample.arena.data.Touched;
import dev.colonnade.sample.arena.physics.Physics;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Makes the arena's world, and fills it from the scene file. */
public final class Level {
    private static final String SCENE = "courtyard.json";

    private Level() {}

    /** Makes a world with no entities, to load a save into. */
    public static ArenaWorld empty(Physics physics, long seed, int threads) {
        ArenaWorld world = ArenaWorld.builder(physics)
                .seed(seed)
                .threads(threads)
                .set(Intent.IDLE)
                .set(new Score(0, 0, 0))
                .set(new Bout(0, Outcome.PLAYING))
                .set(new Shake(0))
                .build();
        physics.reportTo(world.emitter(Touched.class));
        return world;
    }

    /** Makes a world that is ready for its first tick. */
    public static ArenaWorld courtyard(Physics physics, long seed, int threads) {
        ArenaWorld world = empty(physics, seed, threads);
        world.spawnScene(scene());
        return world;
    }

    private static String scene() {
        try (InputStream in = Objects.requireNonNull(Level.class.getResourceAsStream(SCENE), SCENE)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
