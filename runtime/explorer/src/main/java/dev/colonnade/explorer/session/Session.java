package dev.colonnade.explorer.session;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.history.Segments;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.view.EventRates;
import dev.colonnade.explorer.view.ResultsView;
import dev.colonnade.explorer.watch.Breakpoint;
import dev.colonnade.explorer.watch.Subject;
import dev.colonnade.explorer.watch.Trace;
import dev.colonnade.explorer.watch.Watch;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.json.EntityText;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the page controls and looks at, for one world. Apart from the types and contracts, only the game's thread uses it. */
public abstract class Session {
    private static final long SEARCH_NANOS = TimeUnit.MILLISECONDS.toNanos(12);
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    final Types types;
    final List<SystemSpec> systems;
    final EventRates rates = new EventRates();
    final ResultsView results = new ResultsView();

    boolean playing;

    @Nullable
    Watch watch;

    @Nullable
    Breakpoint breakpoint;

    private @Nullable Object notice;

    Session(WorldHandle world) {
        types = new Types(world);
        systems = world.engine.features().systems();
    }

    /** Does the explorer's work for one frame, and returns whether the game is to go on. */
    public abstract boolean frame(Mailbox mailbox);

    abstract Timeline timeline();

    /** Returns the status's keys that depend on the kind of session. */
    abstract Map<String, @Nullable Object> ownStatus();

    /** Returns the world whose systems run and are timed. */
    abstract WorldHandle running();

    /** Returns the game's session, or refuses what needs one. */
    abstract LiveSession live();

    /** Moves on from the last moment. */
    abstract void stepPastEnd();

    /** Returns the trace that was taken of the tick that led to the moment that is shown, or null. */
    abstract @Nullable Trace takenTrace();

    abstract void measure();

    /** Refuses a world that can no longer be used. */
    void requireOpen() {}

    void pause() {
        playing = false;
    }

    void play() {
        playing = true;
        dismiss();
        if (watch != null) {
            watch.stopSearch();
        }
    }

    final void seek(long moment) {
        pause();
        timeline().seek(moment);
    }

    final void step(boolean forward) {
        pause();
        if (!forward) {
            timeline().seek(timeline().moment() - 1);
        } else if (timeline().isPast()) {
            timeline().next();
        } else {
            stepPastEnd();
        }
    }

    final void watch(@Nullable Subject subject) {
        if (watch != null && watch.subject().equals(subject)) {
            return;
        } else if (watch != null) {
            watch.stopSearch();
        }
        watch = subject == null ? null : new Watch(subject);
        if (watch != null) {
            WorldHandle world = timeline().shown();
            watch.sample(timeline().moment(), world);
        }
    }

    /** Refuses a replay that would hold up the game. */
    final void requirePaused() {
        if (playing) {
            throw Refusal.notNow("Pause first. This replays the history, which would hold up the game.");
        }
    }

    final Watch watched() {
        if (watch == null) {
            throw Refusal.notNow("Nothing is watched. Pick a field or an entity first.");
        }
        return watch;
    }

    final void tell(String text, long entity) {
        notice = Json.object("text", text, "entity", entity == 0 ? null : EntityText.format(entity));
    }

    final void dismiss() {
        notice = null;
    }

    /** Follows each moment that time has run on to. */
    final void reached(long moment, WorldHandle world) {
        if (watch != null) {
            watch.sample(moment, world);
        }
        Breakpoint armed = breakpoint;
        long entity = armed == null ? 0 : armed.check(world);
        if (armed != null && entity != 0) {
            pause();
            tell("Paused at tick " + world.tick() + ": an entity has started to match " + armed.query() + ".", entity);
            breakpoint = null;
        }
    }

    /** Spends a frame in which time stands still. */
    final void idle(Mailbox mailbox) {
        try {
            if (watch == null || !watch.work(System.nanoTime() + SEARCH_NANOS)) {
                mailbox.await(IDLE_NANOS);
            }
        } catch (RuntimeException | Error e) {
            watched().stopSearch();
            tell("The search failed. " + Refusal.reason(e), 0);
        }
    }

    final Map<String, @Nullable Object> status() {
        Timeline timeline = timeline();
        long tick = timeline.shown().tick();
        Map<String, @Nullable Object> status = Json.object(
                "world", types.world(),
                "playing", playing,
                "past", timeline.isPast(),
                "moment", timeline.moment(),
                "first", timeline.first(),
                "last", timeline.last(),
                "tick", tick,
                "pauseWhen", breakpoint == null ? null : breakpoint.query(),
                "notice", notice,
                "warning", timeline.warning());
        status.putAll(ownStatus());
        return status;
    }

    static Map<String, @Nullable Object> historyStatus(
            boolean on, boolean decided, Segments segments, long budget, @Nullable String note) {
        return Json.object(
                "on",
                on,
                "decided",
                decided,
                "bytes",
                segments.bytes(),
                "budget",
                budget,
                "snapshots",
                segments.count(),
                "note",
                note);
    }
}
