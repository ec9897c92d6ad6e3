package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.ChangeQueue;

/** Hears of each step of a phase call, on the caller's thread. It may read the world, and must not change it or throw. */
public interface Tracer {
    /** What was queued through the world has landed, and the systems come next. */
    void beforeCall(String phase, boolean isTick);

    /** Also told of each call of a lifecycle system, and of an instance system that a log stands in for. The queue is its own. */
    void beforeSystem(SystemSpec system, ChangeQueue queue);

    void afterSystem(SystemSpec system, ChangeQueue queue);

    void beforeHooks();

    void afterHooks();

    /** The call's changes have landed. */
    void afterCall(boolean isTick);
}
