package dev.colonnade.explorer.history;

import dev.colonnade.Snapshot;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.WorldHandle;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The moment that is shown, among those that are kept. Only {@link #rewind} changes the game. */
public final class Timeline {
    private final Segments segments;
    private final Supplier<Sandboxes> sandboxes;

    // Both are null for files, whose last moment is replayed like any other.
    private final @Nullable WorldHandle live;
    private final @Nullable LiveHistory history;

    /** The moment that is shown, or {@code Long.MAX_VALUE} for the game's present. */
    private long cursor = Long.MAX_VALUE;

    // Each is a copy of the world, so they are made when needed and let go when the game plays.
    private @Nullable Playback view;
    private @Nullable Playback spare;

    public Timeline(WorldHandle live, LiveHistory history, Supplier<Sandboxes> sandboxes) {
        this.live = live;
        this.history = history;
        this.sandboxes = sandboxes;
        segments = history.segments();
    }

    public Timeline(Segments segments, Sandboxes sandboxes) {
        this.segments = segments;
        this.sandboxes = () -> sandboxes;
        live = null;
        history = null;
        cursor = first();
    }

    /** Returns the segments, with all that has happened so far in them. */
    public Segments segments() {
        if (history != null) {
            history.keepUp();
        }
        return segments;
    }

    public long first() {
        return segments.isEmpty() ? last() : Math.min(last(), segments.oldest().first);
    }

    public long last() {
        return live != null ? live.tick() : segments.newest().last;
    }

    public long moment() {
        return nearest(cursor);
    }

    public boolean isPast() {
        return moment() < last();
    }

    /** Returns the game's world, or null for files. */
    public @Nullable WorldHandle live() {
        return live;
    }

    /** Returns the world at the moment that is shown. */
    public WorldHandle shown() {
        if (live != null && !isPast()) {
            return live;
        }
        view = view == null ? newPlayback() : view;
        cursor = moveTo(view, cursor);
        return view.world();
    }

    /** Returns why the moment that is shown may be wrong, or null. */
    public @Nullable String warning() {
        Segment segment = live != null && !isPast() ? null : segments.atOrBefore(moment());
        return segment == null ? null : segment.warning;
    }

    public void seek(long moment) {
        cursor = live != null && moment >= last() ? Long.MAX_VALUE : nearest(moment);
    }

    /** Moves to the next moment that is kept. */
    public void next() {
        long from = moment();
        Long afterGap = segments.firstAfter(from);
        seek(from + 1);
        shown();
        if (moment() == from) {
            seek(afterGap == null ? last() : afterGap);
        }
    }

    /** Shows the game's present, and lets go of the sandboxes. */
    public void leavePast() {
        cursor = Long.MAX_VALUE;
        Stream.of(view, spare).filter(Objects::nonNull).forEach(Playback::close);
        view = null;
        spare = null;
    }

    /** Restores the game to the moment that is shown. Its listeners follow, as after any restore. */
    public void rewind() {
        if (live == null || history == null || shown() == live) {
            return;
        }
        Snapshot state = Objects.requireNonNull(view).handOver(live);
        try {
            live.world.restore(state);
        } finally {
            leavePast();
            if (!live.store.guard().isDamaged()) {
                history.restart();
            }
        }
    }

    /** Returns the nearest moment that is kept: the same, or else an earlier one, or else the first. */
    public long nearest(long moment) {
        if (moment >= last() || segments.isEmpty()) {
            return last();
        }
        Segment segment = segments.atOrBefore(moment);
        return segment == null ? first() : Math.min(moment, segment.last);
    }

    /** Gives a function the worlds at two moments that are kept. */
    public <T> T withBoth(long a, long b, BiFunction<WorldHandle, WorldHandle, T> reader) {
        try (Playback second = newPlayback()) {
            return reader.apply(at(a, spare()), at(b, second));
        }
    }

    /** Returns a sandbox at the moment before one, from which the tick that led there can be replayed, or null. */
    public @Nullable Playback before(long moment) {
        Segment segment = segments().atOrBefore(moment - 1);
        if (segment == null || segment.last < moment) {
            return null;
        }
        // A snapshot already holds the input that came between two ticks, which the segment before it ends with.
        Segment earlier = segment.first == moment - 1 ? segments.atOrBefore(moment - 2) : null;
        Playback playback = spare();
        playback.seek(
                earlier != null && earlier.last == moment - 1 && !earlier.cutShort ? earlier : segment, moment - 1);
        return playback.moment() == moment - 1 ? playback : null;
    }

    /** Returns the segment that holds the tick after a moment. */
    public Segment segmentAt(long moment) {
        return Objects.requireNonNull(segments.atOrBefore(moment));
    }

    public Playback newPlayback() {
        return new Playback(sandboxes.get());
    }

    private WorldHandle at(long moment, Playback playback) {
        if (live != null && moment == last()) {
            return live;
        } else if (moveTo(playback, moment) != moment) {
            throw Refusal.notNow(
                    Objects.requireNonNullElse(segmentAt(moment).warning, "That moment is no longer kept."));
        }
        return playback.world();
    }

    private long moveTo(Playback playback, long wanted) {
        segments();
        long moment = nearest(wanted);
        playback.seek(segmentAt(moment), moment);
        return playback.moment();
    }

    private Playback spare() {
        spare = spare == null ? newPlayback() : spare;
        return spare;
    }
}
