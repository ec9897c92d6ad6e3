package dev.colonnade.internal.state;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Writes one world's snapshots to files, in order, on a thread that lives while there are any. It is no daemon, so the
 * end of {@code main} loses no save.
 */
public final class BackgroundSaves {
    private final WorldParts world;
    private final Object lock = new Object();
    private final Queue<Job> jobs = new ArrayDeque<>();
    private @Nullable Thread writer;

    public BackgroundSaves(WorldParts world) {
        this.world = world;
    }

    /** Takes a snapshot of the world, which is at rest, and queues its save. */
    public CompletableFuture<Void> start(Path path) {
        WorldState state = world.stateOf(world.newSnapshot());
        world.capture(state);
        Job job = new Job(state, path);
        synchronized (lock) {
            if (writer == null) {
                Thread thread = new Thread(this::writeAll, "colonnade-save");
                thread.setDaemon(false);
                thread.start();
                writer = thread;
            }
            jobs.add(job);
        }
        return job.done;
    }

    /** Returns once every queued save has ended. An interrupt does not cut that short, and is kept. */
    public void await() {
        boolean interrupted = false;
        synchronized (lock) {
            while (writer != null && writer != Thread.currentThread()) {
                try {
                    lock.wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        // Any are left only if a future's callback has called the world, on the thread that was to write them.
        for (Job job = next(false); job != null; job = next(false)) {
            job.run();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeAll() {
        for (Job job = next(true); job != null; job = next(true)) {
            job.run();
        }
    }

    private @Nullable Job next(boolean endsWriter) {
        synchronized (lock) {
            Job job = jobs.poll();
            if (job == null && endsWriter) {
                writer = null;
                lock.notifyAll();
            }
            return job;
        }
    }

    private final class Job {
        final CompletableFuture<Void> done = new CompletableFuture<>();
        private final Path path;
        private @Nullable WorldState state;

        Job(WorldState state, Path path) {
            this.state = state;
            this.path = path;
        }

        @SuppressWarnings("NullAway") // Null is the one value of Void.
        void run() {
            try {
                WorldParts twin = world.newTwin();
                twin.install(Objects.requireNonNull(state));
                state = null;
                SaveWriter.save(twin, path);
                done.complete(null);
            } catch (Throwable thrown) {
                state = null;
                done.completeExceptionally(thrown);
            }
        }
    }
}
