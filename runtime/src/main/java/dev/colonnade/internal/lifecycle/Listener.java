package dev.colonnade.internal.lifecycle;

import dev.colonnade.internal.base.IdNumbers;
import dev.colonnade.internal.base.SystemSpec;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An {@code @OnMatch} or {@code @OnUnmatch} system, and the entities that have entered or left its filter in the present
 * landing. Only the net effect calls it.
 */
final class Listener extends Reactor {
    /** Whether it is called for the entities that leave. */
    final boolean unmatches;

    private final Store store;
    private IdNumbers crossed = new IdNumbers();

    /** The values with which entities left. */
    private final RowCopies left;

    // By number in crossed.
    private boolean[] due = {};
    private boolean[] matchedBefore = {};
    private @Nullable EntityTable[] copies = {};
    private int[] rows = {};

    private int dueCount;

    /** Whether it was on when the present round began. */
    boolean runs;

    Listener(SystemSpec system, Store store, Caller caller) {
        super(system, store, caller);
        this.store = store;
        unmatches = system.listens == SystemSpec.Listens.UNMATCH;
        left = new RowCopies(store.catalog(), RowCopies.named(store.catalog(), system.taken));
    }

    /** As {@link #matches}, for any table: also one that is still being made, or where spawns wait. */
    boolean admits(EntityTable table) {
        return system.match.mismatch(table.components()) == null;
    }

    void makeRoom(EntityTable table, int count, boolean arriving) {
        if (!counts(table)) {
            return;
        }
        crossed.makeRoom(count);
        int capacity = crossed.capacity();
        if (rows.length < capacity) {
            due = Arrays.copyOf(due, capacity);
            matchedBefore = Arrays.copyOf(matchedBefore, capacity);
            copies = Arrays.copyOf(copies, capacity);
            rows = Arrays.copyOf(rows, capacity);
        }
        if (unmatches && !arriving) {
            left.of(table).makeRoom(count);
        }
    }

    void entered(long id) {
        cross(id, true);
    }

    /** Notes that a row, which is still in place, is about to leave. */
    void leaving(EntityTable table, int row) {
        int number = cross(table.ids()[row], false);
        if (unmatches) {
            EntityTable copy = left.of(table);
            copies[number] = copy;
            rows[number] = copy.size();
            RowCopies.append(table, row, 1, copy);
        }
    }

    private int cross(long id, boolean matchesNow) {
        int known = crossed.size();
        int number = crossed.add(id);
        if (number == known) {
            matchedBefore[number] = !matchesNow;
        } else if (due[number]) {
            dueCount--;
        }
        due[number] = matchedBefore[number] == unmatches && matchesNow != unmatches;
        dueCount += due[number] ? 1 : 0;
        return number;
    }

    /** Returns how many entities have crossed, whether or not that calls it. */
    int crossings() {
        return crossed.size();
    }

    int dueCount() {
        return dueCount;
    }

    boolean isDue(int number) {
        return due[number];
    }

    /** Returns the table to call it on: a copy for an entity that left, and else the entity's own. */
    EntityTable table(int number) {
        return unmatches
                ? Objects.requireNonNull(copies[number])
                : store.tableAt(store.index().locate(crossed.id(number)));
    }

    int row(int number) {
        return unmatches ? rows[number] : EntityIndex.row(store.index().locate(crossed.id(number)));
    }

    void forget() {
        if (crossed.size() > 0) {
            crossed.clear();
            left.clear();
            dueCount = 0;
        }
    }

    /** Gives back its buffers. No call may be due. */
    void trim() {
        forget();
        crossed = new IdNumbers();
        due = new boolean[0];
        matchedBefore = new boolean[0];
        copies = new EntityTable[0];
        rows = new int[0];
        left.trim();
    }
}
