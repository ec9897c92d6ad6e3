package dev.colonnade.internal.storage;

import dev.colonnade.internal.column.Columns;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What a world tells of its input. This class ignores it all, and a world has a subclass while it records or replays.
 *
 * <p>Queued changes have no call of their own: a recorder finds them in the queue whenever their order starts to matter.
 */
public class Journal {
    /** Returns whether each piece of input must be told. If not, a caller may skip the work of telling. */
    public boolean isRecording() {
        return false;
    }

    /** The last row of a table was spawned at once. */
    public void spawned(EntityTable table) {}

    /** A component was written through the world. */
    public void wrote(long slot, int component) {}

    /** A resource was written through the world. */
    public void wroteResource(Columns<?> resource) {}

    /** Logs a feature's own record, which its {@code StatePart} replays. */
    public void log(Supplier<Map<String, Object>> record) {}
}
