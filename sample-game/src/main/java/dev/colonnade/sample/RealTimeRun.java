package dev.colonnade.sample;

import dev.colonnade.ColonnadeException;
import dev.colonnade.EcsWorld;
import dev.colonnade.FixedStep;
import dev.colonnade.explorer.Explorer;
import dev.colonnade.sample.loop.TickLoop;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Plays either game with no window, at the pace that it has in one, for the explorer to watch. */
final class RealTimeRun {
    private static final int MAX_TICKS_PER_FRAME = 4;
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    private final EcsWorld world;
    private final Runnable tick;
    private final PrintWriter out;
    private long ticks;

    /** The checksum of the world as a failed tick left it. Another try is of no use until that changes. */
    private @Nullable Long failedAt;

    RealTimeRun(EcsWorld world, Runnable tick, PrintWriter out) {
        this.world = world;
        this.tick = tick;
        this.out = out;
    }

    Timing play(Explorer explorer, float dt, StopSignal stop) {
        TickLoop loop = new TickLoop(new FixedStep(dt, MAX_TICKS_PER_FRAME), explorer, this::tryTick, () -> {});
        stop.listen();
        out.println("The game runs in real time until Ctrl-C.");
        long nanos = 0;
        for (long last = System.nanoTime(); !stop.isRaised(); ) {
            long start = System.nanoTime();
            long ticksBefore = ticks;
            loop.advance(world, (start - last) / 1e9);
            last = start;
            if (ticks > ticksBefore || !(loop.isHeld() || failedAt != null)) {
                nanos += System.nanoTime() - start;
            }
            if (!loop.isHeld()) {
                LockSupport.parkNanos(start + FRAME_NANOS - System.nanoTime());
            }
        }
        return new Timing(ticks, nanos);
    }

    private void tryTick() {
        if (failedAt != null && failedAt == world.checksum()) {
            return;
        }
        try {
            tick.run();
            ticks++;
            failedAt = null;
        } catch (ColonnadeException e) {
            out.println("The game waits for an edit or a rewind. " + e.getMessage());
            failedAt = world.checksum();
        }
    }
}
