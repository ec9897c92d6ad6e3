package dev.colonnade.sample.arena.play;

import dev.colonnade.Snapshot;
import dev.colonnade.sample.arena.ArenaWorld;
import java.util.ArrayDeque;
import java.util.Deque;

/** The last seconds of a world, as one snapshot for each tick. */
final class Timeline {
    private final ArenaWorld world;
    private final int capacity;
    private final Deque<Snapshot> past = new ArrayDeque<>();
    private final Deque<Snapshot> spare = new ArrayDeque<>();

    Timeline(ArenaWorld world, int capacity) {
        this.world = world;
        this.capacity = capacity;
    }

    /** Keeps the present state. Call it before each tick. */
    void remember() {
        Snapshot reused = past.size() == capacity ? past.removeFirst() : spare.poll();
        if (reused == null) {
            past.add(world.snapshot());
        } else {
            world.snapshot(reused);
            past.add(reused);
        }
    }

    /** Returns the earliest tick that the world can go back to. */
    long earliest() {
        return past.isEmpty() ? world.time().tick() : past.getFirst().tick();
    }

    /** Restores a tick from {@link #earliest} on, and forgets what came after it. */
    void backTo(long tick) {
        while (past.getLast().tick() > tick) {
            spare.add(past.removeLast());
        }
        world.restore(past.getLast());
        spare.add(past.removeLast());
    }

    /** Drops the snapshots from the world's clock on. */
    void forgetFuture() {
        while (!past.isEmpty() && past.getLast().tick() >= world.time().tick()) {
            spare.add(past.removeLast());
        }
    }

    void forget() {
        spare.addAll(past);
        past.clear();
    }
}
