package dev.colonnade.explorer.history;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.Footprint;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.Types;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.replay.Replayability;
import dev.colonnade.internal.replay.Witness;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a running game's recent past within a budget of memory, and of time. A snapshot of a large world takes a good
 * part of a tick, so most ticks are kept as their input alone. A world that cannot be replayed gets only snapshots.
 */
public final class LiveHistory {
    public static final long MEGABYTE = 1 << 20;

    /** A jump replays up to this many ticks, unless snapshots are too slow to be taken that often. */
    private static final int TICKS_PER_SEGMENT = 32;

    /** After a snapshot, this many times as long passes before the next. */
    private static final int REST = 40;

    /** Ticks are lost while no log is open, so a snapshot may then come this much early, and the next rest is longer. */
    private static final long LOAN_NANOS = TimeUnit.SECONDS.toNanos(4);

    private static final int MAX_SEGMENTS = 2048;
    private static final long SWEEP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final WorldHandle live;
    private final Types types;
    private final LongSupplier nanoTime;
    private final Segments segments = new Segments();
    private long budget = defaultBudget();
    private boolean decided;

    /** Null while the history is off. */
    private @Nullable Witness witness;

    /** The segment whose log is being written, or null. */
    private @Nullable Segment open;

    private @Nullable String obstacle;
    private @Nullable String trouble;
    private boolean heapRanShort;
    private long bytes;
    private long restUntil;
    private long lastCost;
    private long nextSweep;

    // The last snapshot that was taken, and some of its objects.
    private @Nullable Segment sampled;
    private @Nullable ObjectSample sample;

    /** Makes a history that is off. It tells time by a clock, which tests replace. */
    public LiveHistory(WorldHandle live, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.live = live;
        types = new Types(live);
    }

    public static long defaultBudget() {
        return Math.min(256 * MEGABYTE, Runtime.getRuntime().maxMemory() / 4);
    }

    public Segments segments() {
        return segments;
    }

    public boolean isOn() {
        return witness != null;
    }

    public boolean isDecided() {
        return decided;
    }

    public long budget() {
        return budget;
    }

    /** Returns what limits the history, or null. */
    public @Nullable String note() {
        String logFailure = witness == null ? null : witness.failure();
        if (trouble != null) {
            return trouble;
        } else if (heapRanShort) {
            return "The heap ran short, and the history gave way. Give it a smaller budget, or java a larger -Xmx.";
        } else if (obstacle != null) {
            return "Only snapshots are kept, since this world cannot be replayed. " + obstacle;
        }
        return logFailure == null ? null : "The history has had a gap. " + logFailure;
    }

    /** Returns why the game's latest failed call failed, or nothing if the history has not heard. */
    public String callFailure() {
        Throwable thrown = witness == null ? null : witness.callFailure();
        return thrown == null ? "" : Refusal.reason(thrown);
    }

    public void setBudget(long wanted) {
        long most = Runtime.getRuntime().maxMemory() / 2;
        if (wanted > most) {
            throw new ColonnadeException("The history may take half of the heap, which is " + most / MEGABYTE
                    + " MB. Give java a larger -Xmx.");
        }
        budget = wanted;
        heapRanShort = false;
        restUntil = nanoTime.getAsLong();
        evict(0, null);
    }

    public void start(Sandboxes sandboxes) {
        decided = true;
        if (witness != null) {
            return;
        }
        if (live.engine.hasWitness()) {
            throw new ColonnadeException("Another explorer is keeping this world's history.");
        }
        obstacle = sandboxes.obstacle();
        try {
            Replayability.require(live.parts);
        } catch (ColonnadeException e) {
            obstacle = e.getMessage();
        }
        // A game that rolls back in each frame has replaced its state again by the next one.
        witness = Witness.join(live.parts, obstacle == null, this::keepUp);
        nextSweep = nanoTime.getAsLong();
        restUntil = nanoTime.getAsLong();
        keepUp();
    }

    public void stop() {
        decided = true;
        if (witness != null) {
            witness.leave();
        }
        witness = null;
        closeLog();
        sample = null;
        sampled = null;
        heapRanShort = false;
        obstacle = null;
        trouble = null;
        segments.forgetFrom(Long.MIN_VALUE);
        bytes = 0;
    }

    /** Takes in the ticks since the last call, and a snapshot if one is due. */
    public void keepUp() {
        Witness listening = witness;
        if (listening == null) {
            return;
        }
        if (open != null) {
            open.last = listening.lastTick();
            if (!listening.isLogging()) {
                closeLog();
            }
        }
        long now = nanoTime.getAsLong();
        if (now - nextSweep >= 0) {
            nextSweep = now + SWEEP_NANOS;
            sweep();
        }
        long replaced = listening.pollReplaced();
        if (replaced != Long.MAX_VALUE) {
            segments.forgetFrom(replaced);
            bytes = segments.bytes();
        }
        boolean due = open != null
                ? open.last - open.first >= TICKS_PER_SEGMENT || open.logSize() > budget / 8
                : obstacle == null || segments.isEmpty() || segments.newest().first != live.tick();
        long loan = open == null && obstacle == null ? LOAN_NANOS : 0;
        if (due && !listening.isShutOut() && restUntil - now <= loan) {
            long start = nanoTime.getAsLong();
            tryToBeginSegment(listening);
            long end = nanoTime.getAsLong();
            // The faster of the last two counts, since loading classes or a collection may have slowed one.
            restUntil = end + Math.max(0, restUntil - end) + REST * Math.min(end - start, lastCost);
            lastCost = end - start;
        }
    }

    /** Makes a log that is open reach the present, so that a replay of it can be checked. */
    private void catchUp(MemoryLog log) {
        if (witness != null && open != null && open.log == log && witness.flush() && !log.isEnded()) {
            Long checksum = checksum(witness);
            if (checksum != null) {
                log.end(checksum);
            }
        }
    }

    private void closeLog() {
        if (witness != null) {
            witness.stop();
        }
        if (open != null) {
            open.growing = false;
            open = null;
        }
    }

    /** Drops the segments whose snapshots the collector has taken. */
    private void sweep() {
        for (Segment segment : segments.all()) {
            if (segment.keyframe.isGone()) {
                heapRanShort = true;
                drop(segment);
            }
        }
    }

    private void drop(Segment segment) {
        segments.drop(segment);
        bytes -= segment.bytes();
        if (segment == open) {
            closeLog();
        }
    }

    /** Follows a rewind, after which the user expects no gap. */
    void restart() {
        restUntil = nanoTime.getAsLong();
        keepUp();
    }

    /** Nothing that goes wrong here may reach the game. */
    private void tryToBeginSegment(Witness listening) {
        try {
            beginSegment(listening);
        } catch (RuntimeException | Error e) {
            stop();
            trouble = "The history was switched off, because a snapshot failed. " + Refusal.reason(e);
        }
    }

    private void beginSegment(Witness listening) {
        trouble = null;
        Long checksum = obstacle == null ? checksum(listening) : null;
        if (open != null && listening.flush() && open.log instanceof MemoryLog log && checksum != null) {
            log.end(checksum);
        }
        closeLog();
        if (sample != null && sampled != null && !sampled.dropped) {
            sampled.keyframe.objectBytes += sample.bytesReplaced(live);
        }
        sample = null;
        Keyframe keyframe = capture();
        if (keyframe == null) {
            return;
        }
        Segment segment = new Segment(live.tick(), keyframe);
        segments.add(segment);
        evict(0, segment);
        sample = new ObjectSample(live, types);
        sampled = segment;
        if (checksum != null) {
            MemoryLog log = new MemoryLog(more -> makeRoomForLog(more, segment), this::catchUp);
            segment.log = log;
            segment.growing = true;
            open = segment;
            listening.start(log, checksum);
        }
    }

    private @Nullable Long checksum(Witness listening) {
        try {
            return listening.checksum();
        } catch (RuntimeException | Error e) {
            // The game's codecs run for it.
            trouble = "Only snapshots are kept for now, because the world has no checksum. " + Refusal.reason(e);
            return null;
        }
    }

    /** Returns null if no snapshot fits. */
    private @Nullable Keyframe capture() {
        long needed = Footprint.ofSnapshot(live.store);
        if (needed <= budget) {
            Keyframe keyframe = evict(
                    Math.max(
                            needed,
                            segments.isEmpty() ? 0 : segments.newest().keyframe.arrayBytes()),
                    null);
            // One that has grown several times, or is from a larger world, holds or counts far more than it needs.
            if (keyframe == null
                    || keyframe.arrayBytes() > needed + needed / 2 + MEGABYTE / 16
                    || !keyframe.refill(live)) {
                keyframe = new Keyframe(live).soften();
            }
            if (keyframe.bytes() <= budget) {
                return keyframe;
            }
            needed = keyframe.bytes();
        }
        trouble = "One snapshot takes " + (needed / MEGABYTE + 1) + " MB, which is more than the budget.";
        return null;
    }

    private void makeRoomForLog(long more, Segment writing) {
        if (bytes + more > budget) {
            evict(more, writing);
        }
        if (bytes + more > budget) {
            throw new ColonnadeException("The input since the last snapshot took more than the budget.");
        }
        bytes += more;
    }

    /** Drops the oldest segments but one that is to be kept, until so much more fits. Returns the last one's snapshot. */
    private @Nullable Keyframe evict(long more, @Nullable Segment kept) {
        Keyframe spare = null;
        bytes = segments.bytes();
        while (!segments.isEmpty()
                && segments.oldest() != kept
                && (bytes + more > budget || segments.count() >= MAX_SEGMENTS)) {
            Segment oldest = segments.oldest();
            drop(oldest);
            spare = oldest.keyframe;
        }
        return spare;
    }
}
