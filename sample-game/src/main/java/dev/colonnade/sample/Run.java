package dev.colonnade.sample;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Recording;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.picture.Portrait;
import dev.colonnade.sample.play.Game;
import dev.colonnade.sample.play.News;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.Genesis;
import dev.colonnade.sample.sim.Journal;
import dev.colonnade.sample.sim.Population;
import dev.colonnade.sample.sim.Saves;
import dev.colonnade.sample.sim.data.Level;
import dev.colonnade.sample.sim.data.LifeEvent;
import dev.colonnade.sample.window.Desktop;
import dev.colonnade.sample.window.GameWindow;
import dev.colonnade.sample.window.NoWindowException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of the ecosystem: makes or loads a world, drives it, and writes what the flags ask for. */
final class Run {
    private static final int PROGRESS_LINES = 10;

    private final Options options;
    private final PrintWriter out;
    private final StopSignal stop;
    private final Consumer<Game> onStart;
    private final News news = new News();
    private Consumer<LifeEvent> journalFile = event -> {};

    Run(Options options, PrintWriter out, StopSignal stop, Consumer<Game> onStart) {
        this.options = options;
        this.out = out;
        this.stop = stop;
        this.onStart = onStart;
    }

    void execute() throws IOException {
        Timing timing;
        try (EcosystemWorld world = open()) {
            // In this order, a bad save or a port that is taken empties no file.
            try (Explorer explorer = options.explorer == null
                            ? null
                            : Explorer.open(world, options.explorer, link -> out.println("Explorer: " + link));
                    JournalFile journal = options.journal == null ? null : new JournalFile(options.journal);
                    Recording recording = options.record == null ? null : world.record(options.record)) {
                if (journal != null) {
                    journalFile = journal;
                }
                timing = drive(world, explorer);
                if (recording != null && !recording.isActive()) {
                    out.println("The recording ended before the run did.");
                }
            }
            if (options.save != null) {
                world.save(options.save);
            }
            if (options.png != null) {
                writePicture(world, options.png);
            }
            out.printf(
                    Locale.ROOT,
                    "ticks=%d creatures=%d ms/tick=%.3f checksum=%016x%n",
                    timing.ticks(),
                    Population.of(world).creatures(),
                    timing.millisPerTick(),
                    world.checksum());
        }
    }

    private EcosystemWorld open() {
        Journal journal = new Journal(news.andThen(event -> journalFile.accept(event)));
        Genesis genesis = genesis(options.level);
        if (options.load == null) {
            return genesis.create(journal, options.threads);
        }
        EcosystemWorld world = genesis.configure(EcosystemWorld.builder(journal))
                .threads(options.threads)
                .build();
        try {
            Saves.load(world, options.load);
            return world;
        } catch (ColonnadeException e) {
            world.close();
            throw e;
        }
    }

    private Genesis genesis(Level level) {
        return new Genesis(level, options.creatures, options.seed);
    }

    private Timing drive(EcosystemWorld world, @Nullable Explorer explorer) throws IOException {
        if (options.replay != null) {
            return replay(world, options.replay);
        }
        if (options.headless) {
            return tickHeadless(world, explorer);
        }
        if (!Desktop.hasDisplay()) {
            out.println("There is no display, so the game runs headless.");
            return tickHeadless(world, explorer);
        }
        try (Game game = GameWindow.play(() -> start(world, explorer))) {
            return new Timing(game.ticks(), game.tickNanos());
        } catch (NoWindowException e) {
            out.println("No window could be opened (" + e.getMessage() + "), so the game runs headless.");
            return tickHeadless(world, explorer);
        }
    }

    private Game start(EcosystemWorld world, @Nullable Explorer explorer) {
        Game game = new Game(
                world,
                level -> genesis(level).create(new Journal(news), options.threads),
                news,
                options.quickSaves,
                options.ticks == null ? Long.MAX_VALUE : options.ticks,
                explorer);
        onStart.accept(game);
        return game;
    }

    private Timing tickHeadless(EcosystemWorld world, @Nullable Explorer explorer) {
        if (explorer != null && options.ticks == null) {
            return new RealTimeRun(world, () -> world.tick(Ecosystem.STEP), out).play(explorer, Ecosystem.STEP, stop);
        }
        long ticks = options.ticks == null ? Options.HEADLESS_TICKS : options.ticks;
        long stride = Math.max(1, ticks / PROGRESS_LINES);
        long nanos = 0;
        for (long done = 0; done < ticks; ) {
            long count = Math.min(stride, ticks - done);
            Timing stretch = tick(world, explorer, count);
            nanos += stretch.nanos();
            done += count;
            Population now = Population.of(world);
            out.printf(
                    Locale.ROOT,
                    "tick %d of %d: %d plants, %d grazers, %d hunters, %.2f ms a tick%n",
                    done,
                    ticks,
                    now.plants(),
                    now.grazers(),
                    now.hunters(),
                    stretch.millisPerTick());
        }
        return new Timing(ticks, nanos);
    }

    /** The time leaves out the explorer's pauses. */
    private static Timing tick(EcosystemWorld world, @Nullable Explorer explorer, long count) {
        long nanos = 0;
        for (long done = 0; done < count; ) {
            long start = System.nanoTime();
            if (explorer == null || explorer.frame()) {
                world.tick(Ecosystem.STEP);
                nanos += System.nanoTime() - start;
                done++;
            }
        }
        return new Timing(count, nanos);
    }

    private Timing replay(EcosystemWorld world, Path log) throws IOException {
        long start = System.nanoTime();
        long ticks = Replay.run(world, log, options.ticks, out);
        return new Timing(ticks, System.nanoTime() - start);
    }

    private static void writePicture(EcosystemWorld world, Path file) throws IOException {
        try {
            Portrait.write(world, file);
        } catch (IOException e) {
            throw new IOException("Cannot write " + file + ": " + e.getMessage(), e);
        }
    }
}
