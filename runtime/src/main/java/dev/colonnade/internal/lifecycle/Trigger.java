package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.RecordType;
import dev.colonnade.internal.base.Registry;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** One lifecycle system, and copies of the rows that it is due to be called for. */
final class Trigger {
    final SystemSpec system;
    final int component;
    final EntityTable copies;

    /** The next of the copies to call it for. */
    int next;

    /** How many calls the cascade had made by the end of the last round that ran this system. */
    long lastCall;

    /** For a removal system, how many matching spawns this round has queued that a despawn may yet follow. */
    int unborn;

    private final Caller caller;

    Trigger(SystemSpec system, Store store, Caller caller) {
        this.caller = caller;
        this.system = system;
        Registry<RecordType<?>> known = store.catalog().components();
        component = known.indexOf(Objects.requireNonNull(system.trigger));
        int[] components = known.indexesOf(system.match.required());
        Arrays.sort(components);
        copies = store.catalog().detachedTable(components);
    }

    boolean isOn() {
        return caller.isOn(system);
    }

    /** Returns whether its calls count towards rounds and limits, as those of a muted instance system do. */
    boolean counts() {
        return system.instance || isOn();
    }

    boolean counts(EntityTable table) {
        return caller.matches(system, table) && counts();
    }

    /** Returns whether an entity with some components would match once it has this one too. */
    boolean matchesWithComponent(List<String> components) {
        return system.match.admits(components, Objects.requireNonNull(system.trigger));
    }

    /** Copies a row, for which there is room. */
    void copy(EntityTable table, int row) {
        for (int copied : copies.componentIndexes()) {
            table.columnsOf(copied).copyTo(row, copies.columnsOf(copied), copies.size(), 1);
        }
        copies.appendDetached(table.ids()[row]);
    }
}
