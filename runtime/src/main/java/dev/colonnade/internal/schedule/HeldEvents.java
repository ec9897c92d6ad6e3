package dev.colonnade.internal.schedule;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.column.Columns;
import java.util.ArrayList;
import java.util.List;

/**
 * The events that callbacks send while a static system runs. That is no point at which a log can feed input, and other
 * threads may be using the events, so they wait for the end of the call.
 */
public final class HeldEvents {
    private final List<Runnable> sends = new ArrayList<>();

    /** Holds an event, or refuses it as {@code send} would. It may be called on any of the world's threads. */
    public synchronized <E> void hold(RecordType<E> type, E event, Runnable send) {
        new Columns<>(type, 1).typed().set(0, event);
        sends.add(send);
    }

    synchronized boolean isEmpty() {
        return sends.isEmpty();
    }

    synchronized void deliver() {
        try {
            sends.forEach(Runnable::run);
        } finally {
            sends.clear();
        }
    }

    synchronized void drop() {
        sends.clear();
    }
}
