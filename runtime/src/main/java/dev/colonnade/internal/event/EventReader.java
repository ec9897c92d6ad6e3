package dev.colonnade.internal.event;

import dev.colonnade.Events;
import dev.colonnade.internal.Require;
import dev.colonnade.internal.base.SystemSpec;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * One system's place in an {@link EventLog}. While the system runs, it shows the rows {@code [next, next + count)}.
 *
 * @param <E> the event
 */
public final class EventReader<E> implements Events<E> {
    final EventLog<E> log;
    final SystemSpec system;
    final int phase;

    /** Whether it is an instance system that only shows events. A rollback does not take it back. */
    boolean observes;

    /** The highest of the log's {@link Serials} that it has ever been past at the end of a call. */
    long furthest;

    /** The highest that it is past now, perhaps only because a failure or the backlog took its events. */
    long passed;

    /** Whether the system is on in the present phase call. If not, it skips its events. */
    boolean enabled = true;

    /** The first row that the system has not seen. */
    int next;

    long lost;
    private int count;

    EventReader(EventLog<E> log, SystemSpec system, int phase, boolean observes) {
        this.observes = observes;
        this.log = log;
        this.system = system;
        this.phase = phase;
    }

    public EventLog<E> log() {
        return log;
    }

    /** Returns the first row of the log that the system has not seen. */
    public int firstRow() {
        return next;
    }

    public long lost() {
        return lost;
    }

    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** Loses the oldest events that it has not seen, beyond a backlog. */
    public void keepAtMost(long backlog) {
        int excess = (int) Math.max(0, log.buffer.size() - next - backlog);
        if (excess > 0) {
            next += excess;
            lost += excess;
        }
    }

    /** Shows the events so far. Those that the system itself emits wait for its next call. */
    public void open() {
        count = log.buffer.size() - next;
    }

    /** Follows a call that has returned, and so has seen all that it was shown. */
    public void markSeen() {
        if (log.serials != null) {
            furthest = Math.max(Math.max(furthest, passed), log.serials.before(next + count));
        }
    }

    /** Makes it part of the state from now on, since its system has changed the world. */
    public void stopObserving() {
        observes = false;
    }

    public void close() {
        next += count;
        if (count > 0 && !system.instance) {
            log.readUpTo(next);
        }
        count = 0;
    }

    @Override
    public int size() {
        return count;
    }

    @Override
    public E get(int index) {
        return log.buffer.columns().typed().get(next + Require.index(index, 0, count, "event"));
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int index;

            @Override
            public boolean hasNext() {
                return index < count;
            }

            @Override
            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return get(index++);
            }
        };
    }
}
