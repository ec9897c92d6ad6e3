package dev.colonnade.internal.schedule;

import dev.colonnade.SystemException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a stretch of static systems on the caller's thread and the workers, each as soon as those it waits for end.
 *
 * <p>A task is one lane of one system. No task ever waits for another, so any number of threads finishes any graph.
 * One monitor guards all scheduling state, and so also orders each system's writes before its successors' reads. Idle
 * threads wait on it, and use no CPU.
 */
final class WorkerPool {
    private static final long NANOS_PER_LANE = 50_000;
    private static final double FIRST_GUESS_NANOS_PER_ROW = 10;

    /** More lanes than threads, so that a thread that wakes late or runs slowly holds up little. */
    private static final int LANES_PER_THREAD = 8;

    /** Whether to split however small the work. */
    boolean splitsAlways;

    private final Engine engine;
    private final int threads;
    private final Job[] jobs;
    private final Object lock = new Object();
    private final List<Thread> workers = new ArrayList<>();

    /** The systems with a lane to hand out, by index. */
    private final BitSet ready;

    private int stretchEnd;
    private int unfinished;
    private int idle;
    private long work;
    private boolean closed;
    private boolean interruptsCaller;

    // The failure that one thread would have met first. Tasks before it still run, as they may hold an earlier one.
    private @Nullable Throwable failure;
    private int failedSystem;
    private int failedLane;

    WorkerPool(Engine engine, int threads) {
        this.engine = engine;
        this.threads = threads;
        jobs = new Job[engine.systems().length];
        ready = new BitSet(jobs.length);
        Map<String, Job> byName = new HashMap<>();
        for (ScheduledSystem system : engine.systems()) {
            Job job = new Job(system);
            jobs[system.spec.index] = job;
            byName.put(system.spec.name, job);
            for (String earlier : system.spec.after.keySet()) {
                Objects.requireNonNull(byName.get(earlier)).successors.add(job);
            }
        }
    }

    /** Runs the systems at positions {@code [from, to)}, and returns the nanoseconds of work that they did. */
    long run(Phase phase, int from, int to) {
        startWorkers();
        synchronized (lock) {
            stretchEnd = to;
            unfinished = to - from;
            work = 0;
            for (int i = from; i < to; i++) {
                Job job = jobs[phase.systems[i].spec.index];
                job.opened = false;
                for (int s = 0; s < job.successors.size(); s++) {
                    Job successor = job.successors.get(s);
                    successor.waitingFor += successor.system.position < to ? 1 : 0;
                }
                ready.set(job.system.spec.index, job.waitingFor == 0);
            }
        }
        boolean interrupted = work(true);
        synchronized (lock) {
            if (interrupted || interruptsCaller) {
                interruptsCaller = false;
                Thread.currentThread().interrupt();
            }
            Throwable thrown = failure;
            if (thrown != null) {
                failure = null;
                engine.setCurrent(failedSystem);
                ScheduledSystem system = engine.systems()[failedSystem];
                SystemException blamed = system.blame(thrown);
                system.reported(blamed);
                throw blamed;
            }
            return work;
        }
    }

    void close() {
        synchronized (lock) {
            closed = true;
            lock.notifyAll();
        }
        boolean interrupted = false;
        for (Thread worker : workers) {
            while (worker.isAlive()) {
                try {
                    worker.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void startWorkers() {
        while (workers.size() < threads - 1) {
            Thread worker = new Thread(() -> work(false), "colonnade-worker-" + (workers.size() + 1));
            worker.setDaemon(true);
            engine.store().guard().addWorker(worker);
            worker.start();
            workers.add(worker);
        }
    }

    /**
     * Takes tasks until the stretch ends, for the caller, or the world closes, for a worker. Returns whether the thread
     * was interrupted meanwhile: giving up on running tasks would leave them writing to the world.
     */
    private boolean work(boolean caller) {
        boolean interrupted = false;
        while (true) {
            Job job;
            int lane;
            boolean skip;
            synchronized (lock) {
                while (ready.isEmpty()) {
                    if (caller ? unfinished == 0 : closed) {
                        return interrupted;
                    }
                    interrupted |= await();
                }
                job = jobs[ready.nextSetBit(0)];
                lane = job.opened ? job.nextLane++ : 0;
                if (!job.opened || job.nextLane == job.system.laneCount) {
                    ready.clear(job.system.spec.index);
                }
                if (!job.opened) {
                    job.opened = true;
                    job.nextLane = 1;
                    job.runningLanes = 1;
                    job.nanos = 0;
                }
                skip = !job.system.enabled || failedBefore(job, lane);
                wakeWorker();
            }
            runTask(job, lane, skip);
        }
    }

    private void runTask(Job job, int lane, boolean skip) {
        long start = System.nanoTime();
        try {
            if (!skip && (lane > 0 || job.system.isDue())) {
                if (lane == 0) {
                    open(job);
                }
                LaneRunner.run(job.system, lane, job.rows);
            }
        } catch (Throwable thrown) {
            fail(job, lane, thrown);
        }
        // A system that leaves its thread interrupted means the caller's, as it would be on one thread.
        boolean interrupted = Thread.interrupted();
        long nanos = System.nanoTime() - start;
        boolean closes;
        synchronized (lock) {
            interruptsCaller |= interrupted;
            job.nanos += nanos;
            if (--job.runningLanes > 0) {
                return;
            }
            closes = job.system.running && !failedBefore(job, Integer.MAX_VALUE);
        }
        try {
            if (closes) {
                job.system.close();
                job.nanosPerRow = job.rows == 0 ? job.nanosPerRow : (double) job.nanos / job.rows;
            }
        } catch (Throwable thrown) {
            fail(job, Integer.MAX_VALUE, thrown);
        }
        finish(job);
    }

    private void open(Job job) {
        ScheduledSystem system = job.system;
        system.open();
        job.rows = system.rowCount();
        double worthwhile = splitsAlways ? job.rows : Math.min(job.rows, job.nanosPerRow * job.rows / NANOS_PER_LANE);
        int lanes = (int) Math.min(worthwhile, (double) threads * LANES_PER_THREAD);
        if (system.spec.splits && lanes > 1) {
            system.useLanes(lanes);
            synchronized (lock) {
                job.runningLanes = lanes;
                ready.set(system.spec.index);
                wakeWorker();
            }
        }
    }

    private void finish(Job job) {
        synchronized (lock) {
            work += job.nanos;
            for (int s = 0; s < job.successors.size(); s++) {
                Job successor = job.successors.get(s);
                if (successor.system.position < stretchEnd && --successor.waitingFor == 0) {
                    ready.set(successor.system.spec.index);
                }
            }
            if (--unfinished == 0 && idle > 0) {
                lock.notifyAll();
            }
        }
    }

    private void fail(Job job, int lane, Throwable thrown) {
        synchronized (lock) {
            if (!failedBefore(job, lane)) {
                failure = thrown;
                failedSystem = job.system.spec.index;
                failedLane = lane;
            }
        }
    }

    private boolean failedBefore(Job job, int lane) {
        int system = job.system.spec.index;
        return failure != null && (failedSystem < system || (failedSystem == system && failedLane < lane));
    }

    /** Wakes one thread if work is left over. It wakes the next in turn. */
    private void wakeWorker() {
        if (idle > 0 && !ready.isEmpty()) {
            lock.notify();
        }
    }

    /** Waits on the lock, and returns whether the thread was interrupted. */
    @SuppressWarnings("WaitNotInLoop") // The caller loops.
    private boolean await() {
        idle++;
        try {
            lock.wait();
            return false;
        } catch (InterruptedException e) {
            return true;
        } finally {
            idle--;
        }
    }

    /** A system's state within a stretch. */
    private static final class Job {
        final ScheduledSystem system;
        final List<Job> successors = new ArrayList<>();
        int waitingFor;
        boolean opened;
        int nextLane;
        int runningLanes;
        int rows;
        long nanos;
        double nanosPerRow = FIRST_GUESS_NANOS_PER_ROW;

        Job(ScheduledSystem system) {
            this.system = system;
        }
    }
}
