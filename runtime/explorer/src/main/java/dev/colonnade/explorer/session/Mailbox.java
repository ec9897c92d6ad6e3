package dev.colonnade.explorer.session;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Refusal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands requests to the game's thread. While the game plays, looking gets only a small share of its time, so a page that
 * asks for too much slows itself down and not the game.
 */
public final class Mailbox {
    private static final long PATIENCE_SECONDS = 5;

    /** How long a page that has gone silent still counts as open. */
    private static final long PRESENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** No request waits longer for its ration. A refresh is then refused, and anything else is let through. */
    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Once requests have taken this long, the rest wait for the next frame. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    /** The kinds of request, the most urgent first. Each waits in a line of its own, so a slow kind holds up no other. */
    enum Kind {
        /** Is never made to wait. */
        COMMAND,
        /** Reads little, whatever the world's size. */
        GLANCE,
        /** Reads the whole world, for something that the user has just asked for. */
        SCAN,
        /** Does that again, to keep a view fresh. */
        RESCAN
    }

    private final Map<Kind, Line> lines = new EnumMap<>(Kind.class);

    /** How many requests wait, so that a frame with none reads one field. */
    private final AtomicInteger waiting = new AtomicInteger();

    private final LongSupplier nanoTime;
    private volatile long lastHeard;
    private volatile boolean closed;
    private volatile boolean wasPlaying;
    private volatile @Nullable Thread sleeper;

    private record Job(Supplier<Object> work, CompletableFuture<Object> answer) {}

    private final class Line {
        final Ration ration;
        private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();

        Line(int rest, int creditMillis, long maxRest) {
            ration = new Ration(rest, creditMillis, maxRest, nanoTime.getAsLong());
        }

        void add(Job job) {
            jobs.add(job);
            waiting.incrementAndGet();
        }

        @Nullable
        Job poll() {
            Job job = jobs.poll();
            waiting.addAndGet(job == null ? 0 : -1);
            return job;
        }

        boolean remove(Job job) {
            boolean removed = jobs.remove(job);
            waiting.addAndGet(removed ? -1 : 0);
            return removed;
        }
    }

    /** Makes a mailbox that tells time by a clock, which tests replace. */
    public Mailbox(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        lines.put(Kind.COMMAND, new Line(0, 0, 0));
        lines.put(Kind.GLANCE, new Line(50, 100, MAX_WAIT_NANOS));
        lines.put(Kind.SCAN, new Line(50, 500, MAX_WAIT_NANOS));
        lines.put(Kind.RESCAN, new Line(33, 50, 10 * MAX_WAIT_NANOS));
        lastHeard = nanoTime.getAsLong() - PRESENCE_NANOS;
    }

    void hear() {
        lastHeard = nanoTime.getAsLong();
    }

    boolean isPageOpen() {
        return nanoTime.getAsLong() - lastHeard < PRESENCE_NANOS;
    }

    boolean isEmpty() {
        return waiting.get() == 0;
    }

    /** Answers requests on the game's thread, for as long as a condition holds. */
    void serve(BooleanSupplier playing, BooleanSupplier goesOn) {
        if (isEmpty()) {
            return;
        }
        long start = nanoTime.getAsLong();
        while (goesOn.getAsBoolean()
                && serveOne(playing.getAsBoolean())
                && nanoTime.getAsLong() - start < SLICE_NANOS) {
            // The next request comes in the same frame.
        }
    }

    private boolean serveOne(boolean rationed) {
        wasPlaying = rationed;
        long start = nanoTime.getAsLong();
        for (Line line : lines.values()) {
            Job job = !rationed || line.ration.waitAt(start) <= 0 ? line.poll() : null;
            if (job != null) {
                run(job);
                long end = nanoTime.getAsLong();
                line.ration.spend(rationed ? end - start : 0, end);
                if (line == lines.get(Kind.SCAN)) {
                    // The user has turned to something else, which need not pay for the view before it.
                    Objects.requireNonNull(lines.get(Kind.RESCAN)).ration.forgive(end);
                }
                return true;
            }
        }
        return false;
    }

    /** Waits a moment for a request, so that a paused loop with no frame rate of its own does not spin. */
    void await(long nanos) {
        wasPlaying = false;
        sleeper = Thread.currentThread();
        if (isEmpty()) {
            LockSupport.parkNanos(nanos);
        }
        sleeper = null;
    }

    public void close() {
        closed = true;
        for (Line line : lines.values()) {
            for (Job job = line.poll(); job != null; job = line.poll()) {
                job.answer.completeExceptionally(ended());
            }
        }
    }

    /** Has the game's thread do something at a frame, and waits for the result. */
    Object send(Kind kind, Supplier<Object> work) {
        Line line = Objects.requireNonNull(lines.get(kind));
        hear();
        if (wasPlaying && line.ration.waitAt(nanoTime.getAsLong()) > MAX_WAIT_NANOS) {
            throw new Refusal(
                    429, "This view has had its share of the game's time. Ask again later, or pause the game.");
        }
        Job job = new Job(work, new CompletableFuture<>());
        line.add(job);
        LockSupport.unpark(sleeper);
        if (closed && line.remove(job)) {
            throw ended();
        }
        try {
            return await(line, job);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Refusal refusal
                    ? refusal
                    : new Refusal(500, "The explorer failed: " + e.getCause());
        } catch (InterruptedException e) {
            line.remove(job);
            Thread.currentThread().interrupt();
            throw ended();
        } finally {
            hear();
        }
    }

    /** A request is either dropped before it begins or waited for, so a refusal always means that nothing changed. */
    private static Object await(Line line, Job job) throws ExecutionException, InterruptedException {
        try {
            return job.answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            if (line.remove(job)) {
                throw new Refusal(
                        503,
                        "The game has not answered for " + PATIENCE_SECONDS
                                + " seconds. It is busy, stopped at a breakpoint, or not calling frame().");
            }
            return job.answer.get();
        }
    }

    /** Nothing that a request sets off may end the game's loop. */
    private void run(Job job) {
        try {
            job.answer.complete(job.work.get());
        } catch (ColonnadeException e) {
            job.answer.completeExceptionally(Refusal.notNow(Refusal.reason(e)));
        } catch (RuntimeException | Error e) {
            job.answer.completeExceptionally(e);
        }
        // A long replay is not the page's silence.
        hear();
    }

    private static Refusal ended() {
        return new Refusal(503, "The explorer has been closed.");
    }
}
