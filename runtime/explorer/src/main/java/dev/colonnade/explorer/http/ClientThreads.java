package dev.colonnade.explorer.http;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The server's threads. They take a connection away from a client that is too slow to send or to receive. */
final class ClientThreads implements Executor {
    private static final int THREADS = 32;
    private static final int WAITING = 64;
    private static final int PATIENCE_SECONDS = 5;

    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            THREADS, THREADS, 30, TimeUnit.SECONDS, new ArrayBlockingQueue<>(WAITING), ClientThreads::daemon);
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, ClientThreads::daemon);
    private final Map<Thread, Future<?>> deadlines = new HashMap<>();

    ClientThreads() {
        pool.allowCoreThreadTimeOut(true);
        timer.setRemoveOnCancelPolicy(true);
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "colonnade-explorer");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable exchange) {
        pool.execute(() -> {
            startDeadline();
            try {
                exchange.run();
            } finally {
                endDeadline();
            }
        });
    }

    /** Does work that waits for the game, and so does not count against the client. */
    <T> T withoutDeadline(Supplier<T> work) {
        endDeadline();
        try {
            return work.get();
        } finally {
            startDeadline();
        }
    }

    synchronized void close() {
        pool.shutdownNow();
        timer.shutdownNow();
    }

    private synchronized void startDeadline() {
        Thread thread = Thread.currentThread();
        if (!timer.isShutdown()) {
            deadlines.put(thread, timer.schedule(() -> expire(thread), PATIENCE_SECONDS, TimeUnit.SECONDS));
        }
    }

    private synchronized void endDeadline() {
        Future<?> deadline = deadlines.remove(Thread.currentThread());
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    /** An interrupt closes the channel that the thread is waiting on. */
    @SuppressWarnings("Interruption")
    private synchronized void expire(Thread thread) {
        if (deadlines.containsKey(thread)) {
            thread.interrupt();
        }
    }
}
