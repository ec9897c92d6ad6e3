package dev.colonnade.internal.vector;

import dev.colonnade.internal.VectorCode;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Runs a vector loop over copies of real rows until the JIT has made it fast, or has had its chance. */
public final class WarmUp implements Runnable {
    private static final int ROWS = 1024;
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(4);

    /** It works and rests for this long in turn, which leaves the JIT's own threads a core. */
    private static final long SHIFT = TimeUnit.MILLISECONDS.toNanos(1);

    /** Compiled vector code comes within this factor of the scalar loop, and any other is far slower. */
    private static final float MARGIN = 1.5f;

    /** What two readings of the clock and a call add to a timing, in nanoseconds. */
    private static final int OVERHEAD = 100;

    /** How many rows are skipped where the loop stops early. */
    private static final int BLOCK = 16;

    /** Its one thread ends when idle, and keeps no program alive. */
    private static final Executor THREAD =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "colonnade-vector-warm-up");
                thread.setDaemon(true);
                return thread;
            });

    private final Readiness readiness;
    private final VectorCode code;
    private final Object[] sample;
    private final float goal;

    private WarmUp(Readiness readiness, VectorCode code, Object[] sample, float scalarCost) {
        this.readiness = readiness;
        this.code = code;
        this.sample = sample;
        goal = ROWS * scalarCost * MARGIN + OVERHEAD;
    }

    /** Copies rows of the arrays, and returns. {@code scalarCost} is the scalar loop's time for a row, in nanoseconds. */
    public static void start(
            Readiness readiness, VectorCode code, Object[] arrays, int from, int to, float scalarCost) {
        String mode = System.getProperty("java.vm.info", "");
        // HotSpot's words for running with its first JIT alone, and with none. Other JVMs are found out by the clock.
        if (mode.contains("emulated-client") || mode.contains("interpreted mode")) {
            readiness.giveUp();
            return;
        }
        try {
            THREAD.execute(new WarmUp(readiness, code, copy(arrays, from, to), scalarCost));
        } catch (OutOfMemoryError noRoomOrThread) {
            // The system's call does not depend on it.
            readiness.finish(false);
        }
    }

    @Override
    public void run() {
        try {
            readiness.finish(getsFast());
        } catch (LinkageError | RuntimeException noUsableVectorApi) {
            readiness.giveUp();
        } catch (OutOfMemoryError noRoom) {
            readiness.finish(false);
        }
    }

    private boolean getsFast() {
        Object[] arrays = copy(sample, 0, ROWS);
        long deadline = System.nanoTime() + PATIENCE;
        while (System.nanoTime() - deadline < 0) {
            long rest = System.nanoTime() + SHIFT;
            do {
                if (time(arrays) <= goal) {
                    return true;
                }
            } while (System.nanoTime() - rest < 0);
            LockSupport.parkNanos(SHIFT);
        }
        return false;
    }

    private long time(Object[] arrays) {
        for (int i = 0; i < arrays.length; i++) {
            System.arraycopy(sample[i], 0, arrays[i], 0, ROWS);
        }
        long start = System.nanoTime();
        int row = 0;
        while (row < ROWS) {
            row = code.run(arrays, row, ROWS) + BLOCK;
        }
        return System.nanoTime() - start;
    }

    /** Returns arrays of {@link #ROWS} rows, in which a shorter range repeats. */
    private static Object[] copy(Object[] arrays, int from, int to) {
        Object[] copies = new Object[arrays.length];
        for (int i = 0; i < arrays.length; i++) {
            copies[i] = newLike(arrays[i]);
            for (int filled = 0; filled < ROWS; filled += to - from) {
                System.arraycopy(arrays[i], from, copies[i], filled, Math.min(to - from, ROWS - filled));
            }
        }
        return copies;
    }

    private static Object newLike(Object array) {
        if (array instanceof float[]) {
            return new float[ROWS];
        }
        if (array instanceof double[]) {
            return new double[ROWS];
        }
        return array instanceof int[] ? new int[ROWS] : new long[ROWS];
    }
}
