package dev.colonnade.explorer.history;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ColonnadeException;
import dev.colonnade.Snapshot;
import dev.colonnade.explorer.world.Footprint;
import dev.colonnade.explorer.world.WorldHandle;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A snapshot and the memory that it takes, which is measured as what was allocated to fill it. */
final class Keyframe {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Supplier<@Nullable Snapshot> snapshot;
    private long arrayBytes;

    /** An estimate of the objects that it holds and the world no longer does. */
    long objectBytes;

    Keyframe(WorldHandle world) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        Snapshot filled = world.parts.newSnapshot();
        fill(filled, world, before);
        snapshot = () -> filled;
    }

    /** Lets the collector take the snapshot rather than let a game run out of memory. */
    Keyframe soften() {
        snapshot = new SoftReference<>(snapshot())::get;
        return this;
    }

    /** Asking also tells the collector that the snapshot is still wanted. */
    boolean isGone() {
        return snapshot.get() == null;
    }

    Snapshot snapshot() {
        Snapshot kept = snapshot.get();
        if (kept == null) {
            throw new ColonnadeException("That moment is no longer kept, because the heap ran short.");
        }
        return kept;
    }

    long arrayBytes() {
        return arrayBytes;
    }

    long bytes() {
        return arrayBytes + objectBytes;
    }

    /** Returns false if the snapshot is gone. Arrays that it outgrows stay in the count, which so errs on the high side. */
    boolean refill(WorldHandle world) {
        Snapshot kept = snapshot.get();
        if (kept == null) {
            return false;
        }
        fill(kept, world, THREADS.getCurrentThreadAllocatedBytes());
        objectBytes = 0;
        return true;
    }

    /** Counts what this thread has allocated since an earlier reading. */
    private void fill(Snapshot into, WorldHandle world, long before) {
        world.capture(into);
        arrayBytes = Math.max(
                arrayBytes + THREADS.getCurrentThreadAllocatedBytes() - before, Footprint.ofSnapshot(world.store));
    }
}
