package dev.colonnade.internal.index;

import dev.colonnade.internal.base.EntityList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The results that reads have made, by slot of a {@link KeyTable}. One that is out of date is kept until the next read,
 * which mends it in place of sorting again.
 *
 * <p>Threads that read at once may each keep a result, which is harmless: it is immutable, and the same for all.
 */
final class KeyResults {
    /** Two for each slot: its result, and the one that went out of date last. */
    private final @Nullable EntityList[] lists;

    /** Until there is a result, a write is spared the cache miss of looking for it. */
    private boolean any;

    KeyResults(int slots) {
        lists = new EntityList[2 * slots];
    }

    @Nullable
    EntityList current(int slot) {
        return lists[2 * slot];
    }

    @Nullable
    EntityList outdated(int slot) {
        return lists[2 * slot + 1];
    }

    void keep(int slot, EntityList result) {
        if (!any) {
            any = true;
        }
        lists[2 * slot] = result;
        lists[2 * slot + 1] = null;
    }

    void outdate(int slot) {
        if (any && lists[2 * slot] != null) {
            lists[2 * slot + 1] = lists[2 * slot];
            lists[2 * slot] = null;
        }
    }

    void copy(int slot, KeyResults target, int targetSlot) {
        if (any) {
            target.any = true;
            target.lists[2 * targetSlot] = lists[2 * slot];
            target.lists[2 * targetSlot + 1] = lists[2 * slot + 1];
        }
    }

    void drop(int slot) {
        if (any) {
            lists[2 * slot] = null;
            lists[2 * slot + 1] = null;
        }
    }

    void clear() {
        if (any) {
            Arrays.fill(lists, null);
            any = false;
        }
    }
}
