package dev.colonnade.sample;

/** Some ticks, and the time that they took. */
record Timing(long ticks, long nanos) {
    double millisPerTick() {
        return ticks == 0 ? 0 : nanos / 1e6 / ticks;
    }
}
