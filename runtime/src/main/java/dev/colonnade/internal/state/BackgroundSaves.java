package dev.colonnade.internal.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Writes one world's snapshots to files. A save waits for the world's previous one, and for any world's previous one to
 * its path. Each has a thread of its own, so a callback of its future holds up nothing else.
 */
public final class BackgroundSaves {
    /** The latest save to each path, until it has ended. */
    private static final Map<Path, Job> LATEST = new ConcurrentHashMap<>();

    private final WorldParts world;
    private volatile @Nullable Job last;

    public BackgroundSaves(WorldParts world) {
        this.world = world;
    }

    /** Takes a snapshot of the world, which is at rest, and starts its save. */
    public CompletableFuture<Void> start(Path path) {
        WorldState state = world.stateOf(world.newSnapshot());
        world.unnoticed().capture(state);
        Job job = new Job(world, state, path);
        job.follow(last);
        // The thread starts first, so that a save which could not start is never waited for.
        synchronized (LATEST) {
            job.follow(LATEST.get(job.key));
            job.start();
            last = job;
            LATEST.put(job.key, job);
        }
        return job.done;
    }

    /** Returns once the world's saves have ended. An interrupt does not cut that short, and is kept. */
    public void await() {
        await(last);
    }

    /** As {@link #await()}, for the saves of all worlds to one path. */
    static void await(Path path) {
        if (!LATEST.isEmpty()) {
            await(LATEST.get(keyOf(path)));
        }
    }

    private static void await(@Nullable Job job) {
        // A save that is writing would wait for itself.
        if (job != null && !(Thread.currentThread() instanceof Job own && own.writing)) {
            job.awaitEnd();
        }
    }

    private static Path keyOf(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** It is no daemon, so the end of {@code main} loses no save. */
    private static final class Job extends Thread {
        final CompletableFuture<Void> done = new CompletableFuture<>();
        final Path key;
        boolean writing;
        private final WorldParts world;
        private final Path path;
        private final List<Job> earlier = new ArrayList<>(2);
        private final Semaphore written = new Semaphore(0);
        private @Nullable WorldState state;

        Job(WorldParts world, WorldState state, Path path) {
            super("colonnade-save");
            setDaemon(false);
            this.world = world;
            this.state = state;
            this.path = path;
            key = keyOf(path);
        }

        void follow(@Nullable Job job) {
            if (job != null) {
                earlier.add(job);
            }
        }

        void awaitEnd() {
            written.acquireUninterruptibly();
            written.release();
            // Completing comes next. It is not waited for as a whole, since it goes on to run the callbacks.
            while (!done.isDone() && isAlive()) {
                LockSupport.parkNanos(10_000);
            }
        }

        @Override
        @SuppressWarnings("NullAway") // Null is the one value of Void.
        public void run() {
            Throwable failure = null;
            try {
                write();
            } catch (Throwable thrown) {
                failure = thrown;
            }
            state = null;
            writing = false;
            written.release();
            try {
                synchronized (LATEST) {
                    LATEST.remove(key, this);
                }
            } finally {
                if (failure == null) {
                    done.complete(null);
                } else {
                    done.completeExceptionally(failure);
                }
            }
        }

        private void write() {
            for (Job job : earlier) {
                job.awaitEnd();
            }
            earlier.clear();
            writing = true;
            WorldParts twin = world.newTwin();
            twin.install(Objects.requireNonNull(state));
            state = null;
            SaveWriter.save(twin, path);
        }
    }
}
