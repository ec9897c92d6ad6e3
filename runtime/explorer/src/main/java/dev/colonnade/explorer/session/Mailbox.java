package dev.colonnade.explorer.session;

import dev.colonnade.ColonnadeException;
import dev.colonnade.explorer.base.Refusal;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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

    /** After looking, this many times as long passes before the next look. */
    private static final int REST = 25;

    /** Rest that was taken in advance counts up to this much, which pays for the slow first look of each kind. */
    private static final long CREDIT_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A rest is cut short, so that the next request is still answered in time. */
    private static final long MAX_REST_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Once requests have taken this long, the rest wait for the next frame. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    private final Queue<Job> commands = new ConcurrentLinkedQueue<>();
    private final Queue<Job> looks = new ConcurrentLinkedQueue<>();
    private final LongSupplier nanoTime;
    private volatile long lastHeard;
    private volatile boolean closed;
    private volatile @Nullable Thread sleeper;
    private long restUntil;

    private record Job(Supplier<Object> work, CompletableFuture<Object> answer) {}

    /** Makes a mailbox that tells time by a clock, which tests replace. */
    public Mailbox(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        restUntil = nanoTime.getAsLong() - CREDIT_NANOS;
        lastHeard = nanoTime.getAsLong() - PRESENCE_NANOS;
    }

    void hear() {
        lastHeard = nanoTime.getAsLong();
    }

    boolean isPageOpen() {
        return nanoTime.getAsLong() - lastHeard < PRESENCE_NANOS;
    }

    /** Has the game's thread do something at its next frame, and waits for the result. */
    Object command(Supplier<Object> work) {
        return send(commands, work);
    }

    /** As {@link #command}, for work that may take long and can wait. */
    Object look(Supplier<Object> work) {
        return send(looks, work);
    }

    boolean isEmpty() {
        return commands.isEmpty() && looks.isEmpty();
    }

    /** Answers requests on the game's thread, for as long as a condition holds. */
    void serve(BooleanSupplier playing, BooleanSupplier goesOn) {
        if (isEmpty()) {
            return;
        }
        long start = nanoTime.getAsLong();
        for (long now = start; now - start < SLICE_NANOS && goesOn.getAsBoolean(); ) {
            Job command = commands.poll();
            Job job = command == null && (!playing.getAsBoolean() || now - restUntil >= 0) ? looks.poll() : command;
            if (job == null) {
                return;
            }
            run(job);
            long took = nanoTime.getAsLong() - now;
            now += took;
            if (command == null && playing.getAsBoolean()) {
                restUntil = now + Math.min(MAX_REST_NANOS, Math.max(restUntil - now, -CREDIT_NANOS) + REST * took);
            }
        }
    }

    /** Waits a moment for a request, so that a paused loop with no frame rate of its own does not spin. */
    void await(long nanos) {
        sleeper = Thread.currentThread();
        if (isEmpty()) {
            LockSupport.parkNanos(nanos);
        }
        sleeper = null;
    }

    public void close() {
        closed = true;
        for (Queue<Job> queue : List.of(commands, looks)) {
            for (Job job = queue.poll(); job != null; job = queue.poll()) {
                job.answer.completeExceptionally(ended());
            }
        }
    }

    private Object send(Queue<Job> queue, Supplier<Object> work) {
        hear();
        Job job = new Job(work, new CompletableFuture<>());
        queue.add(job);
        LockSupport.unpark(sleeper);
        if (closed && queue.remove(job)) {
            throw ended();
        }
        try {
            return await(queue, job);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Refusal refusal
                    ? refusal
                    : new Refusal(500, "The explorer failed: " + e.getCause());
        } catch (InterruptedException e) {
            queue.remove(job);
            Thread.currentThread().interrupt();
            throw ended();
        } finally {
            hear();
        }
    }

    /** A request is either dropped before it begins or waited for, so a refusal always means that nothing changed. */
    private static Object await(Queue<Job> queue, Job job) throws ExecutionException, InterruptedException {
        try {
            return job.answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            if (queue.remove(job)) {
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
