package dev.colonnade.sample.loop;

import dev.colonnade.EcsWorld;
import dev.colonnade.FixedStep;
import dev.colonnade.explorer.Explorer;
import org.jspecify.annotations.Nullable;

/** Runs the ticks that are due in a frame, and lets the explorer stop before any of them. */
public final class TickLoop {
    private final FixedStep step;
    private final @Nullable Explorer explorer;
    private final Runnable tick;
    private final Runnable afterRewind;
    private boolean held;

    /**
     * Makes a loop.
     *
     * @param tick runs one tick, or none if the game has a pause of its own
     * @param afterRewind runs when the explorer has turned the world's clock back
     */
    public TickLoop(FixedStep step, @Nullable Explorer explorer, Runnable tick, Runnable afterRewind) {
        this.step = step;
        this.explorer = explorer;
        this.tick = tick;
        this.afterRewind = afterRewind;
    }

    /** Spends one frame of this length. */
    public void advance(EcsWorld world, double seconds) {
        boolean wasHeld = held;
        askExplorer(world);
        // The time of a pause is not made up for, and a step does not wait for its tick to fall due.
        int due = held ? 0 : wasHeld ? 1 : step.advance(seconds);
        for (; due > 0 && !held; due--) {
            tick.run();
            askExplorer(world);
        }
    }

    /** Returns whether the explorer has paused the game. */
    public boolean isHeld() {
        return held;
    }

    /** Returns how far between the last two ticks to draw. */
    public float blend() {
        return held ? 1 : step.fraction();
    }

    private void askExplorer(EcsWorld world) {
        if (explorer == null) {
            return;
        }
        long before = world.time().tick();
        held = !explorer.frame();
        if (world.time().tick() < before) {
            afterRewind.run();
        }
    }
}
