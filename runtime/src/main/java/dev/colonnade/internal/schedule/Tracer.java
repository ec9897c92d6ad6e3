package dev.colonnade.internal.schedule;

/** Hears of each step of a phase call, on the caller's thread. It may read the world, and must not change it or throw. */
public interface Tracer {
    /** What was queued through the world has landed, and the systems come next. */
    void beforeCall(Phase phase);

    /** Also told of each call of a lifecycle system, and of an instance system that a log stands in for. */
    void beforeSystem(ScheduledSystem system);

    void afterSystem(ScheduledSystem system);

    void beforeHooks();

    void afterHooks();

    /** The call's changes have landed. */
    void afterCall(Phase phase);
}
