package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.Guard;
import dev.colonnade.internal.storage.DeferredCalls;
import dev.colonnade.internal.storage.Landing;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lands a world's queues in their order, and then all that follows from them.
 *
 * <p>If memory runs out, the rest stays queued and the calls stay due. No part of the state holds those, so {@link
 * #finish} lands them before anything looks at the world as a whole.
 */
public final class Updates {
    final Landing landing;

    private final Features features;
    private final Store store;
    private DeferredCalls[] deferred = {};

    private boolean unfinished;

    /** Null until the world hands out an emitter. */
    private @Nullable HeldEvents held;

    /** The phase whose queues were landing when memory ran out. */
    private @Nullable Phase stopped;

    Updates(Features features) {
        this.features = features;
        store = features.store();
        landing = new Landing(store);
    }

    void add(DeferredCalls calls) {
        deferred = Arrays.copyOf(deferred, deferred.length + 1);
        deferred[deferred.length - 1] = calls;
    }

    /** Lands what was queued through the world. */
    public void update() {
        CallJournal journal = journal();
        journal.beforeUpdate();
        try {
            land(null);
            landing.requireNoneDropped();
            deliverHeld();
            journal.afterUpdate();
        } catch (Throwable thrown) {
            journal.failed(thrown);
            throw thrown;
        } finally {
            deliverHeld();
        }
    }

    /** Returns them for an emitter, which a system may ask for on any thread. */
    public synchronized HeldEvents heldEvents() {
        if (held == null) {
            held = new HeldEvents();
        }
        return held;
    }

    /** Sends the held events, once a call's changes have landed or it has failed. */
    void deliverHeld() {
        if (held != null && !held.isEmpty() && !store.guard().isDamaged()) {
            CallJournal journal = journal();
            journal.beforeCallbacks();
            try {
                held.deliver();
            } finally {
                journal.afterCallbacks();
            }
        }
    }

    void dropHeld() {
        if (held != null) {
            held.drop();
        }
    }

    /** Lands what a phase call has queued so far, in system order and then row order, and then the world's queue. */
    void land(@Nullable Phase phase) {
        try {
            if (phase != null) {
                for (ScheduledSystem system : phase.changers) {
                    system.beforeLanding();
                    for (int lane = 0; lane < system.laneCount; lane++) {
                        landing.land(system.lanes[lane].queue);
                    }
                }
            }
            landing.land(store.pending());
            settle();
        } catch (Throwable thrown) {
            noteStop(phase);
            throw thrown;
        }
    }

    private void noteStop(@Nullable Phase phase) {
        if (landing.takeStop()) {
            unfinished = true;
            stopped = phase;
        }
    }

    /** Lands the rest of a landing that ran out of memory, if there is one. */
    void finish() {
        if (unfinished) {
            unfinished = false;
            try {
                land(stopped);
                landing.requireNoneDropped();
            } finally {
                deliverHeld();
            }
        }
    }

    /** Lands what follows from the changes that have just landed. */
    private void settle() {
        landing.land(store.reactions());
        // One listener's calls may make another's due.
        do {
            for (int i = 0; i < deferred.length; i++) {
                deferred[i].settle();
            }
        } while (callsAreDue());
        features.forgetDeparted();
    }

    /** Settles what spawns that landed at once set off. */
    public void afterSpawn() {
        if (callsAreDue() && !store.guard().defersSpawns()) {
            settleSpawns();
        }
    }

    /** As {@link #afterSpawn}, whether or not calls are due. */
    public void settleSpawns() {
        Guard guard = store.guard();
        CallJournal journal = journal();
        guard.claim();
        try {
            finish();
            journal.beforeSettle();
            settle();
            landing.requireNoneDropped();
            deliverHeld();
            journal.afterSettle();
        } catch (Throwable thrown) {
            noteStop(null);
            journal.failed(thrown);
            throw thrown;
        } finally {
            try {
                deliverHeld();
            } finally {
                guard.release();
            }
        }
    }

    public boolean callsAreDue() {
        for (int i = 0; i < deferred.length; i++) {
            if (deferred[i].isDue()) {
                return true;
            }
        }
        return false;
    }

    /** Drops the calls that listeners have deferred. */
    public void forgetCalls() {
        for (int i = 0; i < deferred.length; i++) {
            deferred[i].forgetCalls();
        }
    }

    /** Makes the calls that listeners still owe, and their last ones. */
    void beforeClose() {
        try {
            finish();
        } finally {
            for (int i = 0; i < deferred.length && !store.guard().isDamaged(); i++) {
                deferred[i].beforeClose();
            }
        }
    }

    /** Makes no more calls, not even at the close. */
    void dropListeners() {
        deferred = new DeferredCalls[0];
    }

    private CallJournal journal() {
        return (CallJournal) store.journal();
    }
}
