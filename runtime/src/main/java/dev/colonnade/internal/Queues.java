package dev.colonnade.internal;

import dev.colonnade.Changes;
import dev.colonnade.Emitter;
import dev.colonnade.Spawner;
import dev.colonnade.internal.facade.QueuedChanges;

/**
 * Lets an inlined loop emit, spawn and add by writing cells, with no record. Each takes three steps: open a row, write it,
 * and commit it. A row that is never committed leaves no trace.
 */
public final class Queues {
    private Queues() {}

    public static RecordColumns<?> open(Emitter<?> emitter) {
        return ((EventWriter<?>) emitter).open();
    }

    public static int row(Emitter<?> emitter) {
        return ((EventWriter<?>) emitter).nextRow();
    }

    public static void commit(Emitter<?> emitter) {
        ((EventWriter<?>) emitter).commit();
    }

    /** Returns the row to write in each of the spawner's {@link #columns}. */
    public static int openSpawn(Spawner<?> spawner) {
        return ((SystemSpawner<?>) spawner).open();
    }

    public static RecordColumns<?> columns(Spawner<?> spawner, ComponentType<?> component) {
        return ((SystemSpawner<?>) spawner).waiting.columns(component);
    }

    /** Returns the new entity's id. */
    public static long commitSpawn(Spawner<?> spawner) {
        return ((SystemSpawner<?>) spawner).commit();
    }

    public static RecordColumns<?> open(Changes<?> changes) {
        return ((QueuedChanges<?>) changes).openAdd();
    }

    public static int row(Changes<?> changes) {
        return ((QueuedChanges<?>) changes).nextRow();
    }

    public static void commit(Changes<?> changes, long id) {
        ((QueuedChanges<?>) changes).commitAdd(id);
    }

    public static void remove(Changes<?> changes, long id) {
        ((QueuedChanges<?>) changes).remove(id);
    }
}
