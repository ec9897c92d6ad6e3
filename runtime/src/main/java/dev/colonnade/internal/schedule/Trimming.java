package dev.colonnade.internal.schedule;

import dev.colonnade.internal.event.EventLog;
import dev.colonnade.internal.index.Indexes;
import dev.colonnade.internal.lifecycle.Lifecycle;
import dev.colonnade.internal.storage.Copier;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;

/** Hands back the memory of a world that is idle. What stays is sized by the highest id, whose generation must be kept. */
public final class Trimming {
    private Trimming() {}

    public static void trim(Engine engine) {
        Store store = engine.store();
        store.rowsChanged();
        store.tables().dropEmpty();
        for (EntityTable table : store.tables().ordered()) {
            table.trim();
        }
        store.index().trim();
        store.pending().trim();
        store.reactions().trim();
        engine.features().trimLinks();
        Copier copier = store.copier();
        if (copier != null) {
            copier.trim();
        }
        for (Phase phase : engine.phases()) {
            phase.trim();
        }
        for (ScheduledSystem system : engine.systems()) {
            system.trim();
        }
        for (EventLog<?> log : engine.features().events()) {
            log.buffer().trim();
        }
        Indexes indexes = engine.features().indexes();
        if (indexes != null) {
            indexes.trim();
        }
        engine.features().orders().trim();
        Lifecycle lifecycle = engine.lifecycle();
        if (lifecycle != null) {
            lifecycle.trim();
        }
    }
}
