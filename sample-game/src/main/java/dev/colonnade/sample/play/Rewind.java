package dev.colonnade.sample.play;

import dev.colonnade.Snapshot;
import dev.colonnade.sample.sim.Ecosystem;
import dev.colonnade.sample.sim.EcosystemWorld;
import java.util.ArrayDeque;
import java.util.Deque;

/** The last seconds of a world, as snapshots. */
final class Rewind {
    /** The least that a rewind goes back, if the snapshots reach that far. */
    static final int TICKS = 3 * Ecosystem.TICKS_PER_SECOND;

    private static final int MAX_SNAPSHOTS = 20;

    /** A large world keeps fewer snapshots, further apart, to hold about this many entities in all. */
    private static final int ENTITY_BUDGET = 2_000_000;

    private final EcosystemWorld world;
    private final Deque<Snapshot> snapshots = new ArrayDeque<>();

    Rewind(EcosystemWorld world) {
        this.world = world;
        restart();
    }

    /** Forgets the past, which a load has replaced. */
    void restart() {
        snapshots.clear();
        snapshots.add(world.snapshot());
    }

    void afterTick() {
        int capacity = Math.max(2, Math.min(MAX_SNAPSHOTS, ENTITY_BUDGET / (world.size() + 1)));
        int interval = Math.max(Ecosystem.TICKS_PER_SECOND, TICKS / (capacity - 1));
        if (world.time().tick() - snapshots.getLast().tick() < interval) {
            return;
        }
        if (snapshots.size() < capacity) {
            snapshots.add(world.snapshot());
        } else {
            Snapshot oldest = snapshots.removeFirst();
            world.snapshot(oldest);
            snapshots.add(oldest);
        }
    }

    /** Goes back a few seconds, and returns how many ticks that was. */
    long goBack() {
        long now = world.time().tick();
        Snapshot target = snapshots.getFirst();
        for (Snapshot snapshot : snapshots) {
            if (snapshot.tick() <= now - TICKS) {
                target = snapshot;
            }
        }
        world.restore(target);
        forgetFuture();
        return now - target.tick();
    }

    /** Drops the snapshots that are later than the world's clock. */
    void forgetFuture() {
        snapshots.removeIf(snapshot -> snapshot.tick() > world.time().tick());
        if (snapshots.isEmpty()) {
            restart();
        }
    }
}
