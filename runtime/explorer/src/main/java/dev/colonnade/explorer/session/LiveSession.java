package dev.colonnade.explorer.session;

import dev.colonnade.ColonnadeException;
import dev.colonnade.EcsWorld;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.history.LiveHistory;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.watch.Trace;
import dev.colonnade.explorer.world.Edits;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.base.Guard;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A session on a running game. */
public final class LiveSession extends Session {
    private static final long MEASURE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final WorldHandle world;
    private final LiveHistory history;
    private final Timeline timeline;
    private final Map<Class<?>, Object> spareScratches;
    private @Nullable Sandboxes sandboxes;

    // How things stood at the last frame.
    private long stepsBegun;
    private long ticksFailed;
    private long ticksRun;
    private long tick;

    /** Whether the game is let run until its next tick. */
    private boolean stepping;

    /** The trace of the last step, and the moment that it leads to. */
    private @Nullable Trace trace;

    private long tracedMoment;

    /** Whether the notice is of a failed tick, which the next good one ends. */
    private boolean failing;

    private boolean measuring;
    private long measuringUntil;

    public LiveSession(EcsWorld game, Map<Class<?>, Object> spareScratches) {
        this(new WorldHandle(game), spareScratches);
    }

    private LiveSession(WorldHandle world, Map<Class<?>, Object> spareScratches) {
        super(world);
        this.world = world;
        this.spareScratches = spareScratches;
        history = new LiveHistory(world, System::nanoTime);
        timeline = new Timeline(world, history, this::sandboxes);
        playing = true;
        ticksFailed = world.engine.ticksFailed();
        stepsBegun = world.engine.stepsBegun();
        ticksRun = world.engine.ticksRun();
        tick = world.tick();
    }

    @Override
    public boolean frame(Mailbox mailbox) {
        Guard guard = world.store.guard();
        if (guard.isClosed() || guard.isDamaged()) {
            mailbox.serve(() -> true, () -> true);
            return true;
        }
        requireAtRest("frame");
        history.keepUp();
        if (world.engine.stepsBegun() != stepsBegun || world.tick() != tick) {
            timeMoved();
        }
        if (measuring && System.nanoTime() - measuringUntil >= 0) {
            measuring = false;
            world.engine.measureForTool(false);
        }
        if ((!playing || breakpoint != null) && !mailbox.isPageOpen()) {
            breakpoint = null;
            play();
        }
        // A step is answered before its tick, and the next request after it.
        boolean wasStepping = stepping;
        mailbox.serve(() -> playing, () -> wasStepping || !stepping);
        if (!playing && !stepping) {
            idle(mailbox);
        }
        return playing || stepping;
    }

    /** Refuses a call from inside a system, a hook or a loop, or from a second thread. */
    public void requireAtRest(String call) {
        world.store.guard().requireUsable();
        world.store.guard().requireIdle(call);
    }

    /** Returns the world's scratch class that an object is of. */
    public Class<?> scratchClassOf(Object scratch) {
        for (Class<?> type : world.store.catalog().scratches().all()) {
            if (world.store.scratch(type) == scratch) {
                throw new ColonnadeException(
                        "This is the " + type.getSimpleName() + " that the game uses. Make a second one.");
            } else if (type.isInstance(scratch)) {
                return type;
            }
        }
        throw new ColonnadeException(scratch.getClass().getName() + " is not a @Scratch of " + world.name() + ".");
    }

    public boolean isOn(EcsWorld game) {
        return world.world == game;
    }

    /** Keeps so many bytes of history from now on, or none for 0. */
    public void keepHistory(long bytes) {
        if (bytes == 0) {
            history.stop();
        } else {
            history.setBudget(bytes);
            history.start(sandboxes());
        }
    }

    /** Starts the history anew, since the scratches for its replays have changed. */
    public void scratchesChanged() {
        sandboxes = null;
        timeline.leavePast();
        if (history.isOn()) {
            history.stop();
            history.start(sandboxes());
        }
    }

    /** Takes over the history's settings from the session on another world. */
    public void succeed(LiveSession earlier) {
        history.setBudget(earlier.history.budget());
        if (earlier.history.isDecided()) {
            keepHistory(earlier.history.isOn() ? earlier.history.budget() : 0);
        }
    }

    /** Leaves the world as if it had never been looked at. */
    public void close() {
        play();
        history.stop();
        world.engine.measureForTool(false);
    }

    /** Switches the history, and sets its budget unless that is 0. */
    void setHistory(boolean on, long bytes) {
        history.setBudget(bytes > 0 ? bytes : history.budget());
        keepHistory(on ? history.budget() : 0);
    }

    /** Returns the edits of the present, or refuses them while the past is shown. */
    Edits edits() {
        requirePresent();
        return new Edits(world, types);
    }

    void turn(String name, boolean on) {
        requirePresent();
        try {
            if (on) {
                world.world.systems().enable(name);
            } else {
                world.world.systems().disable(name);
            }
        } catch (ColonnadeException e) {
            throw Refusal.bad(Refusal.reason(e));
        }
    }

    void rewind(boolean andPlay) {
        pause();
        try {
            timeline.rewind();
        } finally {
            wentBack();
            tick = world.tick();
            if (breakpoint != null) {
                breakpoint.check(world);
            }
        }
        if (andPlay) {
            play();
        }
    }

    @Override
    void requireOpen() {
        world.store.guard().requireOpen();
    }

    @Override
    void pause() {
        super.pause();
        endStep();
    }

    @Override
    void play() {
        super.play();
        endStep();
        timeline.leavePast();
    }

    @Override
    void stepPastEnd() {
        stepping = true;
        tracedMoment = world.tick() + 1;
        trace = watch == null ? null : Trace.start(world, watch.subject());
    }

    @Override
    @Nullable
    Trace takenTrace() {
        return !stepping && tracedMoment == timeline.moment() ? trace : null;
    }

    @Override
    void measure() {
        measuring = true;
        measuringUntil = System.nanoTime() + MEASURE_NANOS;
        world.engine.measureForTool(true);
    }

    @Override
    Timeline timeline() {
        return timeline;
    }

    @Override
    WorldHandle running() {
        return world;
    }

    @Override
    LiveSession live() {
        return this;
    }

    @Override
    Map<String, @Nullable Object> ownStatus() {
        return Json.object(
                "mode",
                "live",
                "editable",
                !timeline.isPast(),
                "label",
                null,
                "history",
                historyStatus(
                        history.isOn(), history.isDecided(), history.segments(), history.budget(), history.note()));
    }

    private void timeMoved() {
        long ran = world.engine.ticksRun() - ticksRun;
        boolean jumped = world.tick() != tick + ran;
        boolean begun = world.engine.stepsBegun() != stepsBegun;
        stepsBegun = world.engine.stepsBegun();
        ticksRun += ran;
        tick = world.tick();
        if (stepping) {
            stepping = false;
            if (trace != null) {
                trace.end();
            }
            tracedMoment = ran == 0 ? tick : tracedMoment;
            // The game may run several ticks in a frame.
            timeline.seek(jumped || !history.isOn() ? tick : tracedMoment);
        } else if (!playing && begun) {
            tell("The game ticks on although it is paused. It must skip its ticks while frame() returns false.", 0);
        }
        boolean failed = world.engine.ticksFailed() != ticksFailed;
        ticksFailed = world.engine.ticksFailed();
        if (failed) {
            tell(("The game's tick after " + tick + " failed. " + history.callFailure()).strip(), 0);
        } else if (failing) {
            dismiss();
        }
        failing = failed;
        if (jumped) {
            wentBack();
        }
        reached(tick, world);
    }

    private void wentBack() {
        trace = null;
        if (watch != null) {
            watch.forgetAfter(world.tick());
        }
    }

    /** Calls off a step whose tick has not come. */
    private void endStep() {
        if (stepping && trace != null) {
            trace.end();
            trace = null;
        }
        stepping = false;
    }

    private void requirePresent() {
        if (timeline.isPast()) {
            throw Refusal.notNow("The past cannot be changed. Go back to the present, or rewind the game to here.");
        }
    }

    private Sandboxes sandboxes() {
        sandboxes = sandboxes == null ? new Sandboxes(world, spareScratches) : sandboxes;
        return sandboxes;
    }
}
