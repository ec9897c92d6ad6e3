package dev.colonnade.explorer.history;

import dev.colonnade.ColonnadeException;
import dev.colonnade.ReplayException;
import dev.colonnade.Snapshot;
import dev.colonnade.explorer.base.Refusal;
import dev.colonnade.explorer.world.ObjectCopies;
import dev.colonnade.explorer.world.Sandboxes;
import dev.colonnade.explorer.world.SharedObjects;
import dev.colonnade.explorer.world.WorldHandle;
import dev.colonnade.internal.json.AtomicFile;
import dev.colonnade.internal.replay.LogPlayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sandbox that is moved to a moment of the past. */
public final class Playback implements AutoCloseable {
    private final Sandboxes sandboxes;
    private final ObjectCopies copies = new ObjectCopies();
    private WorldHandle world;

    /** Null unless the sandbox stands at {@link #moment} of it. */
    private @Nullable Segment segment;

    private long moment;
    private long version;

    // All three are null while the sandbox holds the snapshot itself.
    private @Nullable SharedObjects shared;
    private @Nullable InputStream stream;
    private @Nullable LogPlayer player;

    public Playback(Sandboxes sandboxes) {
        this.sandboxes = sandboxes;
        world = sandboxes.newSandbox();
    }

    public WorldHandle world() {
        return world;
    }

    public long moment() {
        return moment;
    }

    /** Goes to a segment's first moment. */
    public void start(Segment target) {
        close();
        if (world.store.guard().isDamaged()) {
            world = sandboxes.newSandbox();
        }
        world.parts.install(world.parts.stateOf(target.keyframe.snapshot()));
        segment = target;
        moment = target.first;
    }

    /** Readies the replay, which takes the transient objects out. A trace must not count that as a change. */
    public void prepare() {
        Segment playing = Objects.requireNonNull(segment);
        Segment.Log log = playing.log;
        if (log == null || player != null) {
            return;
        }
        segment = null;
        try {
            shared = SharedObjects.detach(world, copies, sandboxes.isBesideGame());
            stream = log.open();
            version = playing.version();
            player = new LogPlayer(world.parts, log.name(), stream, playing.skipped);
        } catch (IOException e) {
            throw AtomicFile.failure("replay", log.name(), e);
        } catch (RuntimeException | Error e) {
            throw failure(e);
        }
        segment = playing;
    }

    /**
     * Replays the segment's next tick and returns true, or else the input that followed its last.
     *
     * @throws ColonnadeException if the replay fails, or does not give the checksum that the game had
     */
    public boolean advance() {
        Segment playing = Objects.requireNonNull(segment);
        return !(playing.cutShort && moment == playing.last) && play();
    }

    /** Goes to a moment of a segment. If the replay fails, it stays at the snapshot, and the segment has a warning. */
    void seek(Segment target, long wanted) {
        if (segment == target && moment == wanted) {
            return;
        }
        if (wanted > target.first) {
            verify(target);
        }
        if (segment != target || moment > wanted || (player != null && version != target.version())) {
            start(target);
        }
        try {
            while (moment < wanted) {
                if (!advance()) {
                    throw new ColonnadeException("Its log ends too soon.");
                }
            }
        } catch (ColonnadeException e) {
            target.warning = "The ticks after " + target.first + " cannot be replayed, so the last snapshot is shown. "
                    + cause(e);
            start(target);
        }
    }

    /** Returns the present state as one that the game can be restored to. The sandbox is then at no moment. */
    Snapshot handOver(WorldHandle live) {
        Segment playing = Objects.requireNonNull(segment);
        SharedObjects objects = shared;
        close();
        if (objects == null) {
            return playing.keyframe.snapshot();
        }
        objects.reattach(live);
        return world.world.snapshot();
    }

    /** Words why a replay of the history went wrong. The place in a log that the user never sees would not help. */
    public static String cause(ColonnadeException failure) {
        if (failure instanceof ReplayException
                && failure.getCause() == null
                && Refusal.reason(failure).startsWith(MemoryLog.NAME)) {
            return "A replay does not give the checksum that the game had. Look for writes to column arrays from outside a system,"
                    + " objects that are changed in place, scratches that are kept from tick to tick, and static systems that are not pure.";
        }
        Throwable cause =
                Objects.requireNonNullElse(failure instanceof ReplayException ? failure.getCause() : null, failure);
        return Refusal.reason(cause)
                + (cause.getCause() instanceof NullPointerException
                        ? ". A replay has null in place of transient objects, as after a load."
                        : "");
    }

    @Override
    public void close() {
        InputStream open = stream;
        segment = null;
        shared = null;
        stream = null;
        player = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replays a segment to its end once, since only there does its log have a checksum. */
    private void verify(Segment target) {
        if (target.verifiedAt == target.version()) {
            return;
        }
        target.verifiedAt = target.version();
        target.warning = null;
        start(target);
        try {
            while (play()) {
                // Only the end counts.
            }
        } catch (ColonnadeException e) {
            target.warning = "This may differ from what happened. " + cause(e);
        }
    }

    /** The game's codecs run in a replay, and may throw anything. */
    private static ColonnadeException failure(Throwable thrown) {
        return thrown instanceof ColonnadeException known
                ? known
                : new ColonnadeException("The replay threw " + thrown, thrown);
    }

    private boolean play() {
        boolean ticked = false;
        try {
            prepare();
            ticked = player != null && player.nextTick();
            moment += ticked ? 1 : 0;
            return ticked;
        } catch (RuntimeException | Error e) {
            throw failure(e);
        } finally {
            if (!ticked) {
                close();
            }
        }
    }
}
