package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.storage.Journal;

/** A {@link Journal} that also hears of the calls that run systems. This class ignores it all, and lets everything run. */
public class CallJournal extends Journal {
    /** The last event of a log was sent through the world. */
    public void sent(EventLog<?> log) {}

    /** Lifecycle systems are about to run for the spawns that just landed at once. */
    public void beforeSettle() {}

    /** They have run. What they left in the queue is not input. */
    public void afterSettle() {}

    /** What was queued through the world is about to land, outside a phase. */
    public void beforeUpdate() {}

    public void afterUpdate() {}

    public void beforeCall(Phase phase, float dt) {}

    /** Returns whether an instance system, which is open, is to run. If so, {@link #afterInstance} follows. */
    public boolean beforeInstance(SystemSpec system) {
        return true;
    }

    public void afterInstance(SystemSpec system) {}

    /** Returns whether the hooks are to run. If so, {@link #afterHooks} follows. */
    public boolean beforeHooks() {
        return true;
    }

    /** Returns whether one of the hooks is to run. */
    public boolean beforeHook(String name) {
        return true;
    }

    public void afterHooks() {}

    /** The events that callbacks set off during the call are about to be sent, as the last of its input. */
    public void beforeCallbacks() {}

    public void afterCallbacks() {}

    /** The phase call's changes have landed and the clock has moved. */
    public void afterCall(Phase phase) {}

    /** The call met an exception. It may be told more than once, and must not throw. */
    public void failed(Throwable thrown) {}

    /** A load or a restore replaced the world's state. */
    public void replaced() {}

    /** The world is about to run its removal systems and close. It must not throw. */
    public void beforeClose() {}

    /** The world has closed, whether or not those systems failed. */
    public void afterClose() {}
}
