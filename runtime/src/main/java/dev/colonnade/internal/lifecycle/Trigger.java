package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An {@code @OnAdd} or {@code @OnRemove} system, and copies of the rows that it is due to be called for. */
final class Trigger extends Reactor {
    final int component;
    final EntityTable copies;

    /** The next of the copies to call it for. */
    int next;

    /** For a removal system, how many matching spawns this round has queued that a despawn may yet follow. */
    long unborn;

    Trigger(SystemSpec system, Store store, Caller caller) {
        super(system, store, caller);
        Registry<RecordType<?>> known = store.catalog().components();
        component = known.indexOf(Objects.requireNonNull(system.trigger));
        int[] components = known.indexesOf(system.match.required());
        Arrays.sort(components);
        copies = store.catalog().detachedTable(components);
    }

    /** Returns whether an entity with some components would match once it has this one too. */
    boolean matchesWithComponent(List<String> components) {
        return system.match.admits(components, Objects.requireNonNull(system.trigger));
    }

    /** Copies a row, for which there is room. */
    void copy(EntityTable table, int row) {
        RowCopies.append(table, row, 1, copies);
    }
}
