package dev.colonnade.internal.lifecycle;

import dev.colonnade.SystemInfo;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;

/** A lifecycle system. */
class Reactor {
    final SystemSpec system;
    final TableSet tables;

    /** How many calls the cascade had made by the end of the last round that ran this system. */
    long lastCall;

    private final Caller caller;

    Reactor(SystemSpec system, Store store, Caller caller) {
        tables = system.source == SystemInfo.Source.ONCE
                ? new TableSet(system.match, store.catalog())
                : store.tables().matching(system.match);
        this.system = system;
        this.caller = caller;
    }

    final boolean isOn() {
        return caller.isOn(system);
    }

    /** Returns whether its calls count towards rounds and limits, as those of a muted instance system do. */
    final boolean counts() {
        return system.instance || isOn();
    }

    final boolean counts(EntityTable table) {
        return matches(table) && counts();
    }

    /** Returns whether one of the world's tables passes its filter. */
    final boolean matches(EntityTable table) {
        return tables.contains(table.number());
    }

    final boolean counts(EntityTable table, int row) {
        return tables.matches(table, row) && counts();
    }

    /** Returns whether an entity that is spawned with just a declared table's components matches. */
    final boolean matchesSpawn(EntityTable table) {
        return tables.isPerRow() ? system.match.mismatch(table.components()) == null : matches(table);
    }
}
