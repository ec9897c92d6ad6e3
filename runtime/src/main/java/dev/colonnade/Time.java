package dev.colonnade;

import dev.colonnade.internal.Clock;

/**
 * The world's clock. A system's {@code Time} moves on with the world, so keep its values rather than the object.
 *
 * <pre>{@code
 * @System
 * static Burning burnDown(Burning burning, Time time) {
 *     return new Burning(burning.seconds() - time.dt());
 * }
 * }</pre>
 */
public interface Time {
    /**
     * Returns a clock that stands still, for calling a system from a test.
     *
     * <pre>{@code
     * Position moved = Motion.move(new Position(0, 0), new Velocity(4, 2), Time.of(0.5f, 0, 0));
     * }</pre>
     */
    static Time of(float dt, long tick, double elapsed) {
        return Clock.at(dt, tick, elapsed);
    }

    /** Returns the step that was passed to the running phase. */
    float dt();

    /** Returns how many ticks have finished: 0 during the first. */
    long tick();

    /** Returns the sum of the steps of the finished ticks. */
    double elapsed();
}
