package dev.colonnade.explorer.watch;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Json;
import dev.colonnade.explorer.history.Playback;
import dev.colonnade.explorer.history.Segment;
import dev.colonnade.explorer.history.Timeline;
import dev.colonnade.explorer.world.WorldHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Replays the whole history under a {@link Trace}, the newest segment first, in slices that leave the game its frames. */
final class Search {
    private static final int MAX_CHANGES = 300;

    /** A system that writes the field in every tick must not hide one that wrote it once. */
    private static final int MAX_CHANGES_EACH = 20;

    private final Timeline timeline;
    private final Subject subject;
    private final Series series;
    private final Deque<Segment> remaining;
    private final int segmentCount;
    private final long end;

    /** Newest first. Those of the segment that is being replayed wait in a list of their own. */
    private final List<Change> changes = new ArrayList<>();

    private final Deque<Change> ofSegment = new ArrayDeque<>();
    private final Map<String, Integer> listedEach = new HashMap<>();
    private long found;
    private @Nullable Playback playback;
    private @Nullable Segment replaying;
    private @Nullable String note;

    /** The subject where the replayed segment began, where it has got to, and where the next one began. */
    private @Nullable Sample start;

    private @Nullable String reached;
    private @Nullable Sample following;

    private record Change(long moment, long tick, Step step) {
        Object toJson() {
            return Json.object(
                    "moment", moment,
                    "tick", tick,
                    "by", step.by(),
                    "kind", step.kind().word(),
                    "before", step.before(),
                    "after", step.after());
        }
    }

    private record Sample(long moment, long tick, @Nullable String value) {}

    Search(Timeline timeline, Subject subject, Series series) {
        this.timeline = timeline;
        this.subject = subject;
        this.series = series;
        remaining = new ArrayDeque<>(timeline.segments().all());
        segmentCount = remaining.size();
        end = timeline.last();
        WorldHandle live = timeline.live();
        following = live == null ? null : new Sample(end, end, subject.textIn(live));
        if (remaining.isEmpty()) {
            note = "There is no history to search. Switch it on, and let the game run.";
        }
    }

    boolean isDone() {
        return replaying == null && remaining.isEmpty();
    }

    /** Goes on until a time of {@link System#nanoTime}. */
    void work(long deadline) {
        while (!isDone() && System.nanoTime() - deadline < 0) {
            playback = playback == null ? timeline.newPlayback() : playback;
            if (replaying != null) {
                advance(playback);
            } else if (remaining.getLast().isDropped()) {
                remaining.clear();
            } else {
                begin(playback, remaining.removeLast());
            }
        }
        if (isDone()) {
            release();
        }
    }

    /** Stops early, and keeps what it has found. */
    void stop() {
        if (!isDone()) {
            note = "The search was stopped before it reached the start of the history.";
            remaining.clear();
            replaying = null;
            release();
        }
    }

    Object toJson() {
        String limit = found > changes.size()
                ? "Of " + found + " changes, each system's latest " + MAX_CHANGES_EACH + " are listed."
                : null;
        return Json.object(
                "state", isDone() ? "done" : "running",
                "progress", isDone() ? 1 : 1 - (remaining.size() + (replaying == null ? 0.0 : 0.5)) / segmentCount,
                "note", note == null || limit == null ? (note == null ? limit : note) : note + " " + limit,
                "changes", changes.stream().map(Change::toJson).toList());
    }

    private void release() {
        if (playback != null) {
            playback.close();
            playback = null;
        }
    }

    private void begin(Playback sandbox, Segment segment) {
        sandbox.start(segment);
        replaying = segment;
        reached = subject.textIn(sandbox.world());
        start = new Sample(segment.first(), sandbox.world().tick(), reached);
        series.put(segment.first(), subject.numberIn(sandbox.world()));
    }

    private void advance(Playback sandbox) {
        List<Trace> traces = new ArrayList<>();
        boolean ticked = false;
        try {
            ticked = TraceView.advance(sandbox, subject, traces);
        } catch (ColonnadeException e) {
            note = "The results may be wrong or incomplete. " + Playback.cause(e);
        }
        // Input after a segment's last tick belongs to the next tick, if there has been one.
        long ahead = ticked || sandbox.moment() == end ? 0 : 1;
        for (Trace trace : traces) {
            reached = trace.last();
            for (Step step : trace.steps()) {
                if (step.changed()) {
                    add(
                            ticked || ahead > 0 ? step : step.named(step.by() + ", since this tick"),
                            sandbox.moment() + ahead,
                            sandbox.world().tick() + ahead);
                }
            }
        }
        if (ticked) {
            series.put(sandbox.moment(), subject.numberIn(sandbox.world()));
        } else {
            endSegment();
        }
    }

    private void endSegment() {
        if (following != null && !Objects.equals(reached, following.value)) {
            String by = Objects.requireNonNull(replaying).hasLog()
                    ? "A load, a restore or a gap in the history"
                    : "Between two snapshots";
            add(
                    new Step(by, Step.Kind.INPUT, "", reached, following.value, false, List.of()),
                    following.moment,
                    following.tick);
        }
        for (Change change : ofSegment) {
            found++;
            if (changes.size() < MAX_CHANGES
                    && listedEach.merge(change.step.by(), 1, Integer::sum) <= MAX_CHANGES_EACH) {
                changes.add(change);
            }
        }
        ofSegment.clear();
        following = start;
        replaying = null;
    }

    private void add(Step step, long moment, long tick) {
        ofSegment.addFirst(new Change(moment, tick, step.shortened()));
    }
}
