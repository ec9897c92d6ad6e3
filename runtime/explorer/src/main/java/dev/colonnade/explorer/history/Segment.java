package dev.colonnade.explorer.history;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A stretch of the past: a snapshot of its first moment, and the log that leads on from there. */
public final class Segment {
    final long first;
    final Keyframe keyframe;
    long last;

    /** Null if only the snapshot is kept. */
    @Nullable
    Log log;

    /** How many of the log's records come before the snapshot. */
    long skipped;

    /** Whether its log is still being written. */
    boolean growing;

    /** Whether the log goes on past the last moment, with ticks that belong to another segment or were undone. */
    boolean cutShort;

    /** The {@link #version} at which a replay of all of it was last checked, or -1. */
    long verifiedAt = -1;

    @Nullable
    String warning;

    /** Whether it has left the history. Its snapshot may then be in use for another. */
    boolean dropped;

    interface Log {
        String name();

        InputStream open() throws IOException;

        /** Returns the bytes that it holds in memory. */
        long size();
    }

    Segment(long first, Keyframe keyframe) {
        this.first = first;
        this.keyframe = keyframe;
        last = first;
    }

    public long first() {
        return first;
    }

    public long last() {
        return last;
    }

    public boolean isDropped() {
        return dropped;
    }

    public boolean hasLog() {
        return log != null;
    }

    /** Returns a number that changes when the log gains a tick or ends. What a paused game draws does not change it. */
    long version() {
        return 2 * last + (growing ? 0 : 1);
    }

    long bytes() {
        return keyframe.bytes() + logSize();
    }

    long logSize() {
        return log == null ? 0 : log.size();
    }
}
