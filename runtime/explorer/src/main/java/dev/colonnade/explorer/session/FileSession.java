package dev.colonnade.explorer.session;

import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.history.RecordedHistory;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.view.Differences;
import dev.colonnade.explorer.watch.Trace;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.WorldHandle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A session on a recording or on saves, which can be looked at and played but not changed. */
public final class FileSession extends Session {
    /** A tick is played at its own length, within these bounds. */
    private static final double LEAST_SECONDS = 0.001;

    private static final double MOST_SECONDS = 0.25;

    private final RecordedHistory history;
    private final Timeline timeline;
    private final long budget;
    private final boolean isRecording;
    private final List<Path> files;
    private long nextTickAt;

    /** Makes a session on a save and its log, or on saves that are one moment each. */
    public FileSession(
            RecordedHistory history, Sandboxes sandboxes, boolean isRecording, List<Path> files, long budget) {
        super(history.world());
        this.history = history;
        this.isRecording = isRecording;
        this.files = files;
        this.budget = budget;
        timeline = new Timeline(history.segments(), sandboxes);
        tellEnding();
    }

    /** Compares the first moment with the last. */
    public Differences differences() {
        return timeline.withBoth(timeline.first(), timeline.last(), (a, b) -> new Differences(a, b, types));
    }

    @Override
    public boolean frame(Mailbox mailbox) {
        mailbox.serve(() -> false, () -> true);
        if (playing && System.nanoTime() - nextTickAt >= 0) {
            long start = System.nanoTime();
            double before = timeline.shown().engine.clock().elapsed();
            timeline.next();
            WorldHandle world = timeline.shown();
            double seconds = Math.max(
                    LEAST_SECONDS, Math.min(MOST_SECONDS, world.engine.clock().elapsed() - before));
            nextTickAt = start + (long) (seconds * 1e9);
            if (!timeline.isPast() || timeline.warning() != null) {
                pause();
                tellEnding();
            }
            reached(timeline.moment(), world);
        } else {
            idle(mailbox);
        }
        return true;
    }

    @Override
    void play() {
        super.play();
        if (!timeline.isPast()) {
            timeline.seek(timeline.first());
        }
        if (breakpoint != null) {
            breakpoint.check(timeline.shown());
        }
        nextTickAt = System.nanoTime();
    }

    @Override
    void stepPastEnd() {
        tellEnding();
    }

    @Override
    @Nullable
    Trace takenTrace() {
        return null;
    }

    /** Replays are always timed, since no game is there to be slowed. */
    @Override
    void measure() {}

    @Override
    Timeline timeline() {
        return timeline;
    }

    @Override
    WorldHandle running() {
        return timeline.shown();
    }

    @Override
    LiveSession live() {
        throw Refusal.notNow("This needs a running game. Files can be looked at, but not changed.");
    }

    @Override
    Map<String, @Nullable Object> ownStatus() {
        Path shown = files.get(isRecording ? 1 : (int) timeline.moment());
        return Json.object(
                "mode",
                isRecording ? "recording" : "saves",
                "editable",
                false,
                "label",
                shown.toString(),
                "history",
                historyStatus(true, true, history.segments(), budget, null));
    }

    private void tellEnding() {
        String ending = history.ending();
        if (ending != null) {
            tell(ending, 0);
        }
    }
}
