package dev.colonnade.internal;

import dev.colonnade.Time;

/** A world's time. One object per world, so that a phase call allocates nothing. */
public final class Clock implements Time {
    private float dt;
    private long tick;
    private double elapsed;

    public Clock() {}

    public static Clock at(float dt, long tick, double elapsed) {
        Clock clock = new Clock();
        clock.dt = dt;
        clock.tick = tick;
        clock.elapsed = elapsed;
        return clock;
    }

    public void setDt(float dt) {
        this.dt = dt;
    }

    public void moveTo(long tick, double elapsed) {
        this.tick = tick;
        this.elapsed = elapsed;
    }

    @Override
    public float dt() {
        return dt;
    }

    @Override
    public long tick() {
        return tick;
    }

    @Override
    public double elapsed() {
        return elapsed;
    }

    @Override
    public String toString() {
        return "Time[dt=" + dt + ", tick=" + tick + ", elapsed=" + elapsed + "]";
    }
}
