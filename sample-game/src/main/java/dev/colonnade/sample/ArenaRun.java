package dev.colonnade.sample;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Recording;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.Level;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Physics;
import dev.colonnade.sample.arena.play.Autopilot;
import dev.colonnade.sample.arena.play.Session;
import dev.colonnade.sample.arena.window.ArenaWindow;
import dev.colonnade.sample.window.Desktop;
import dev.colonnade.sample.window.NoWindowException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the arena: makes or loads its world, drives it, and writes what the flags ask for. */
final class ArenaRun {
    private final Options options;
    private final PrintWriter out;
    private final StopSignal stop;
    private final Consumer<Session> onStart;

    ArenaRun(Options options, PrintWriter out, StopSignal stop, Consumer<Session> onStart) {
        this.options = options;
        this.out = out;
        this.stop = stop;
        this.onStart = onStart;
    }

    void execute() throws IOException {
        try (Physics physics = new Physics(Physics.KEYFRAME_TICKS);
                ArenaWorld world = options.load == null
                        ? Level.courtyard(physics, options.seed, options.threads)
                        : Level.empty(physics, options.seed, options.threads)) {
            if (options.load != null) {
                world.load(options.load);
            }
            // In this order, a port that is taken empties no file.
            try (Explorer explorer = options.explorer == null
                            ? null
                            : Explorer.open(world, options.explorer, link -> out.println("Explorer: " + link));
                    Recording recording = options.record == null ? null : world.record(options.record)) {
                drive(world, physics, explorer);
                if (recording != null && !recording.isActive()) {
                    out.println("The recording ended before the run did.");
                }
            }
            if (options.save != null) {
                world.save(options.save);
            }
            out.printf(
                    Locale.ROOT,
                    "tick=%d wave=%d outcome=%s score=%d checksum=%016x%n",
                    world.time().tick(),
                    world.getBout().wave(),
                    world.getBout().outcome(),
                    world.getScore().points(),
                    world.checksum());
        }
    }

    private void drive(ArenaWorld world, Physics physics, @Nullable Explorer explorer) throws IOException {
        long ticks = options.ticks == null ? Long.MAX_VALUE : options.ticks;
        if (options.replay != null) {
            Replay.run(world, options.replay, options.ticks, out);
        } else if (options.headless) {
            playHeadless(world, explorer);
        } else if (!Desktop.hasDisplay()) {
            out.println("There is no display, so the game runs headless.");
            playHeadless(world, explorer);
        } else {
            Session session = new Session(world);
            try {
                ArenaWindow.play(session, physics, explorer, ticks, () -> onStart.accept(session));
                if (explorer == null && !session.fault().isEmpty()) {
                    throw new ColonnadeException(session.fault());
                }
            } catch (NoWindowException e) {
                out.println("No window could be opened (" + e.getMessage() + "), so the game runs headless.");
                playHeadless(world, explorer);
            }
        }
    }

    private void playHeadless(ArenaWorld world, @Nullable Explorer explorer) {
        if (explorer != null && options.ticks == null) {
            // The explorer is served past the end of the game, so that the end can be looked into.
            Runnable tick = () -> {
                if (isPlaying(world)) {
                    Autopilot.tick(world);
                }
            };
            new RealTimeRun(world, tick, out).play(explorer, Stadium.STEP, stop);
            return;
        }
        long ticks = options.ticks == null ? Options.HEADLESS_TICKS : options.ticks;
        for (long done = 0; done < ticks && isPlaying(world); ) {
            if (explorer == null || explorer.frame()) {
                Autopilot.tick(world);
                done++;
            }
        }
    }

    private static boolean isPlaying(ArenaWorld world) {
        return world.getBout().outcome() == Outcome.PLAYING;
    }
}
