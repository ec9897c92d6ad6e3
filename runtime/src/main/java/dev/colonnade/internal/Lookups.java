package dev.colonnade.internal;

import dev.colonnade.Lookup;
import dev.colonnade.internal.storage.EntityIndex;
import org.jspecify.annotations.Nullable;

/**
 * Takes an inlined loop from an id to a component's cells, with no record or {@code Entity} on the way. The methods are
 * static so that they stay out of what users see on a {@code ById}.
 *
 * <p>A loop holds the arrays of one table, the <em>near</em> one, and reaches the others by slot. No row moves and no live
 * entity's slot changes while a system runs.
 */
public final class Lookups {
    private Lookups() {}

    public static long[] slots(Lookup<?> lookup) {
        return of(lookup).slots();
    }

    /** Returns the number of the only table that has the component, or else of the loop's own if that has it, or else -1. */
    public static int nearTable(Lookup<?> lookup, @Nullable Table own) {
        return of(lookup).nearTable(own == null ? 0 : own.number());
    }

    public static @Nullable RecordColumns<?> nearColumns(Lookup<?> lookup, int nearTable) {
        return nearTable < 0 ? null : of(lookup).columnsAt(EntityIndex.slot(0, nearTable, 0));
    }

    /** Returns an entity's row in the near table, or -1 if it is elsewhere or not alive. */
    public static int nearRow(long[] slots, int nearTable, long id) {
        return EntityIndex.rowIfIn(EntityIndex.slotAt(slots, (int) id), nearTable, id);
    }

    public static boolean has(Lookup<?> lookup, long id) {
        return of(lookup).has(id);
    }

    public static long slot(Lookup<?> lookup, long id) {
        return of(lookup).slotOf(id);
    }

    public static RecordColumns<?> columns(Lookup<?> lookup, long slot) {
        return of(lookup).columnsAt(slot);
    }

    public static int row(long slot) {
        return EntityIndex.row(slot);
    }

    /** Follows a write of one field. */
    public static void wroteField(Lookup<?> lookup, long slot) {
        of(lookup).afterWrite(slot);
    }

    /** Follows a write of the whole record. */
    public static void wrote(Lookup<?> lookup, RecordColumns<?> columns, long slot) {
        if (columns.isWatched(row(slot))) {
            columns.afterSet(row(slot));
        }
        of(lookup).afterWrite(slot);
    }

    private static ComponentLookup<?> of(Lookup<?> lookup) {
        return (ComponentLookup<?>) lookup;
    }
}
