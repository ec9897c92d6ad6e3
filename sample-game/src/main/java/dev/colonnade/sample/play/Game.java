package dev.colonnade.sample.play;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.FixedStep;
import dev.colonnade.Systems;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.loop.TickLoop;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import dev.colonnade.sample.sim.data.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The levels, the clock that drives the one in view, and the commands that answer with a message. */
public final class Game implements AutoCloseable {
    private static final int MAX_TICKS_PER_FRAME = 4;
    private static final float MESSAGE_SECONDS = 6;

    private final Map<Level, Stage> stages = new EnumMap<>(Level.class);
    private final List<EcosystemWorld> ownWorlds = new ArrayList<>();
    private final Function<Level, EcosystemWorld> levels;
    private final News news;
    private final Path saves;
    private final long tickLimit;
    private final @Nullable Explorer explorer;
    private final TickLoop loop;
    private Level level;
    private Stage stage;
    private boolean paused;
    private long ticks;
    private long tickNanos;
    private String message = "";
    private float messageLeft;

    /**
     * Starts a game.
     *
     * @param first the world to start in, which the caller closes
     * @param levels makes the world of another level, when it is first visited
     * @param news where the journals of these worlds flush to
     * @param saves the folder for quick saves
     * @param tickLimit the ticks after which the game is over
     * @param explorer the one that is open on the first world, if any, which the caller closes
     */
    public Game(
            EcosystemWorld first,
            Function<Level, EcosystemWorld> levels,
            News news,
            Path saves,
            long tickLimit,
            @Nullable Explorer explorer) {
        this.levels = levels;
        this.news = news;
        this.saves = saves;
        this.tickLimit = tickLimit;
        this.explorer = explorer;
        loop = new TickLoop(
                new FixedStep(Ecosystem.STEP, MAX_TICKS_PER_FRAME), explorer, this::tick, this::followRewind);
        level = first.getTerrain().level();
        stage = new Stage(first);
        stages.put(level, stage);
    }

    /** Runs the ticks that are due after a frame of this length. */
    public void advance(float seconds) {
        messageLeft -= seconds;
        long start = System.nanoTime();
        long ticksBefore = ticks;
        loop.advance(stage.world(), paused ? 0 : seconds);
        if (ticks > ticksBefore || !(paused || loop.isHeld())) {
            tickNanos += System.nanoTime() - start;
        }
        stage.moveCamera(seconds, blend());
    }

    /** Returns how far between the last two ticks to draw. */
    public float blend() {
        return paused ? 1 : loop.blend();
    }

    public Stage stage() {
        return stage;
    }

    public News news() {
        return news;
    }

    public boolean isPaused() {
        return paused;
    }

    public boolean isOver() {
        return ticks >= tickLimit;
    }

    /** Returns the ticks that were run, in all levels. */
    public long ticks() {
        return ticks;
    }

    /** Returns the time that those ticks took, with the explorer's work between them. */
    public long tickNanos() {
        return tickNanos;
    }

    /** Returns what the player was just told, or an empty string. */
    public String message() {
        return messageLeft > 0 ? message : "";
    }

    public void togglePause() {
        paused = !paused;
    }

    /** Shows another level. The one that is left waits as it is. */
    public void enter(Level next) {
        level = next;
        stage = stages.computeIfAbsent(next, unused -> {
            EcosystemWorld world = levels.apply(next);
            ownWorlds.add(world);
            return new Stage(world);
        });
        news.clear();
        if (explorer != null) {
            explorer.follow(stage.world());
        }
    }

    /** Freezes or frees the selected creature, or the player's if none is selected. */
    public void toggleFrozen() {
        Entity creature = stage.world().creaturesQuery().contains(stage.selected()) ? stage.selected() : stage.player();
        if (stage.world().isAlive(creature)) {
            say(stage.toggleFrozen(creature) ? "Frozen: Velocity removed" : "Freed: Velocity added");
        }
    }

    /** Makes the selected creature the player's. */
    public void possessSelected() {
        if (stage.world().creaturesQuery().contains(stage.selected())) {
            stage.possess(stage.selected());
            say("You steer " + stage.selected() + " now");
        } else {
            say("Click a creature first");
        }
    }

    public void toggleSystem(String name) {
        Systems<?> systems = stage.world().systems();
        if (systems.isEnabled(name)) {
            systems.disable(name);
        } else {
            systems.enable(name);
        }
    }

    public void save() {
        try {
            Files.createDirectories(saves);
            stage.world().save(saveFile());
            say("Saved " + saveFile());
        } catch (IOException e) {
            say("Could not save: cannot make the folder " + saves);
        } catch (ColonnadeException e) {
            say("Could not save: " + e.getMessage());
        }
    }

    /** Loads the level's quick save. A bad one leaves the world as it was. */
    public void load() {
        try {
            stage.load(saveFile());
            news.clear();
            say("Loaded " + saveFile());
        } catch (ColonnadeException e) {
            say("Could not load: " + e.getMessage());
        }
    }

    public void rewind() {
        try {
            float seconds = stage.rewind() * Ecosystem.STEP;
            news.clear();
            say(String.format(Locale.ROOT, "Rewound %.1f s", seconds));
        } catch (ColonnadeException e) {
            say("Could not rewind: " + e.getMessage());
        }
    }

    @Override
    public void close() {
        ownWorlds.forEach(EcosystemWorld::close);
    }

    private void tick() {
        if (paused || isOver()) {
            return;
        }
        try {
            stage.tick();
        } catch (ColonnadeException e) {
            // The world is still whole, so the player can rewind or load.
            paused = true;
            say(String.valueOf(e.getMessage()));
            return;
        }
        ticks++;
        if (stage.ensurePlayer()) {
            say("Your creature died. You steer another now");
        }
    }

    private void followRewind() {
        stage.followRewind();
        news.clear();
    }

    private Path saveFile() {
        return saves.resolve(level.name().toLowerCase(Locale.ROOT) + ".json");
    }

    private void say(String text) {
        message = text;
        messageLeft = MESSAGE_SECONDS;
    }
}
