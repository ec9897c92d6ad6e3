package dev.colonnade.sample.arena.play;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Snapshot;
import dev.colonnade.sample.arena.ArenaWorld;
import dev.colonnade.sample.arena.data.Heroes;
import dev.colonnade.sample.arena.data.Intent;
import dev.colonnade.sample.arena.data.Outcome;
import dev.colonnade.sample.arena.data.Place;
import dev.colonnade.sample.arena.data.Rewound;
import dev.colonnade.sample.arena.data.Stadium;
import dev.colonnade.sample.arena.physics.Physics;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player's time with the arena: plays, rewinds, pauses and starts again. */
public final class Session {
    /** The ticks of rewind that a full glass pays for. */
    public static final int FULL_SAND = 5 * Stadium.TICKS_PER_SECOND;

    /** The ticks of play that earn one tick of rewind. */
    private static final int TICKS_PER_GRAIN = 8;

    private static final int REWIND_SPEED = 2;

    private final ArenaWorld world;
    private final Timeline timeline;
    private final Snapshot start;
    private int sand = FULL_SAND;
    private boolean paused = true;
    private long ticks;
    private int best;
    private String fault = "";

    /** Present while time runs backwards. */
    private @Nullable Departure departure;

    private record Departure(Place place, long tick) {}

    /** Starts paused, at the world's present state. */
    public Session(ArenaWorld world) {
        this.world = world;
        timeline = new Timeline(world, FULL_SAND);
        start = world.snapshot();
    }

    /** Spends one tick of the player's time, forwards or backwards. A failure pauses the game. */
    public void step(Intent intent, boolean rewindHeld) {
        if (paused) {
            return;
        }
        try {
            fault = "";
            move(intent, rewindHeld);
        } catch (ColonnadeException e) {
            // An edit has broken the rules, such as that there is one hero. Another edit or a rewind may mend that.
            fault = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            paused = true;
            timeline.forgetFuture();
        }
    }

    /** Returns whether both the sand and the snapshots reach the keyframe before the present. */
    public boolean canRewind() {
        long now = world.time().tick();
        long keyframe = keyframeBefore(now);
        return outcome() != Outcome.WON && keyframe >= timeline.earliest() && now - keyframe <= sand;
    }

    /** Goes back to where the session began, with a full glass. */
    public void restart() {
        best = best();
        world.restore(start);
        timeline.forget();
        sand = FULL_SAND;
        departure = null;
        paused = false;
    }

    /** Takes in that the explorer has turned the clock back, which costs no sand and leaves no echo. */
    public void followRewind() {
        timeline.forgetFuture();
        departure = null;
        fault = "";
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Returns why the last step failed, or an empty string. */
    public String fault() {
        return fault;
    }

    public boolean isRewinding() {
        return departure != null;
    }

    public ArenaWorld world() {
        return world;
    }

    public Outcome outcome() {
        return world.getBout().outcome();
    }

    /** Returns the ticks of rewind that are left. */
    public int sand() {
        return sand;
    }

    /** Returns the ticks that were played forwards, including those that were undone. */
    public long ticks() {
        return ticks;
    }

    /** Returns the highest score of this game and those before it. */
    public int best() {
        return Math.max(best, world.getScore().points());
    }

    private void move(Intent intent, boolean rewindHeld) {
        long now = world.time().tick();
        // Only a keyframe holds all of the state, so a rewind that is let go runs on to one.
        if ((rewindHeld && canRewind()) || (departure != null && now % Physics.KEYFRAME_TICKS != 0)) {
            rewind(now);
            return;
        }
        if (departure != null) {
            if (rewindHeld) {
                return;
            }
            world.send(new Rewound(departure.place, (int) (departure.tick - now)));
            departure = null;
        }
        // Time stops at a defeat, so that no sand is wasted on getting back to it.
        if (outcome() != Outcome.LOST) {
            play(intent);
        }
    }

    private void play(Intent intent) {
        timeline.remember();
        if (!intent.equals(world.getIntent())) {
            world.set(intent);
        }
        world.tick(Stadium.STEP);
        if (++ticks % TICKS_PER_GRAIN == 0) {
            sand = Math.min(FULL_SAND, sand + 1);
        }
    }

    private void rewind(long now) {
        if (departure == null) {
            departure = new Departure(world.query(Heroes.class).single().place(), now);
        }
        long target = Math.max(now - REWIND_SPEED, keyframeBefore(now));
        timeline.backTo(target);
        sand -= (int) (now - target);
    }

    private static long keyframeBefore(long tick) {
        return Math.floorDiv(tick - 1, Physics.KEYFRAME_TICKS) * Physics.KEYFRAME_TICKS;
    }
}
