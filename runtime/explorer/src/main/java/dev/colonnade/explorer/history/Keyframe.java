package dev.colonnade.explorer.history;

import com.sun.management.ThreadMXBean;
import dev.colonnade.Snapshot;
import dev.colonnade.explorer.world.Footprint;
import dev.colonnade.explorer.world.WorldHandle;
import java.lang.management.ManagementFactory;

/** A snapshot and the memory that it takes, which is measured as what was allocated to fill it. */
final class Keyframe {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    final Snapshot snapshot;
    long bytes;

    Keyframe(WorldHandle world) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        snapshot = world.parts.newSnapshot();
        world.capture(snapshot);
        bytes = Math.max(THREADS.getCurrentThreadAllocatedBytes() - before, Footprint.ofSnapshot(world.store));
    }

    /** Arrays that are replaced as it grows stay in the count, so it errs on the high side. */
    void refill(WorldHandle world) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        world.capture(snapshot);
        bytes = Math.max(bytes + THREADS.getCurrentThreadAllocatedBytes() - before, Footprint.ofSnapshot(world.store));
    }
}
