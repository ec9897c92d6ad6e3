package dev.colonnade.internal.storage;

import dev.colonnade.ColonnadeException;
import dev.colonnade.internal.base.Growth;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Hands out ids, and finds the table and row of each.
 *
 * <p>An id is {@code generation << 32 | index}; index 0 is never used. A slot packs a generation (20 bits), a table
 * number (16) and a row (28). Table number 0 means not alive, and the row is then the next free index. Freed indexes
 * are reused last in, first out. An index whose generations run out is retired, so no id is ever issued twice.
 *
 * <p>A reserved id's slot is 0 if its index is new, and otherwise names that index itself as the next free one. So
 * {@link #reserve} changes no generation, table or array, which lets one system spawn while others look entities up.
 *
 * <p>A method that grows an array does so before it changes anything, so running out of memory loses no id.
 */
public final class EntityIndex {
    public static final int MAX_INDEX = (1 << 28) - 1;
    public static final int MAX_TABLE = (1 << 16) - 1;
    public static final int RETIRED = (1 << 20) - 1;

    private static final int TABLE_SHIFT = 28;
    private static final int GENERATION_SHIFT = 44;
    private static final long ROW_MASK = MAX_INDEX;

    private long[] slots = new long[1];

    /** The first index that was never handed out. Slots of reserved ids may lie beyond the array. */
    private int used = 1;

    private int freeHead;
    private int freeCount;
    private int alive;

    /** A save is installed once, so the world may take its slots instead of holding them twice. */
    private boolean isFromSave;

    /** Null until it is asked for, which only a world with many free ids does. */
    private @Nullable FreeIds freeIds;

    public static long slot(int generation, int table, int row) {
        return (long) generation << GENERATION_SHIFT | (long) table << TABLE_SHIFT | row;
    }

    private static int generation(long slot) {
        return (int) (slot >>> GENERATION_SHIFT);
    }

    public static int table(long slot) {
        return (int) (slot >>> TABLE_SHIFT) & MAX_TABLE;
    }

    public static int row(long slot) {
        return (int) (slot & ROW_MASK);
    }

    /** Returns the array of slots, for {@link #slotAt}. */
    public long[] slots() {
        return slots;
    }

    // These two are short enough for the JIT's first tier to inline.

    /** Returns the slot at an id's index, whatever its generation, or 0. */
    public static long slotAt(long[] slots, int index) {
        return index >= 0 && index < slots.length ? slots[index] : 0;
    }

    /** Returns a slot's row if it has this table and the id's generation, or else -1. */
    public static int rowIfIn(long slot, int table, long id) {
        return slot >>> TABLE_SHIFT == (id >>> 32 << (GENERATION_SHIFT - TABLE_SHIFT) | table)
                ? (int) slot & MAX_INDEX
                : -1;
    }

    /** Returns the slot of a live entity, or 0. */
    public long locate(long id) {
        long[] all = slots;
        int index = (int) id;
        if (index < 0 || index >= all.length) {
            return 0;
        }
        long slot = all[index];
        return slot >>> GENERATION_SHIFT == id >>> 32 && table(slot) != 0 ? slot : 0;
    }

    /** Returns whether the id is alive or reserved. */
    public boolean isCurrent(long id) {
        int index = (int) id;
        if (index <= 0 || index >= used) {
            return false;
        }
        // A free slot has the generation of its next id, which the user may still hold from before a restore.
        long slot = index < slots.length ? slots[index] : 0;
        return generation(slot) == id >>> 32 && (slot == 0 || table(slot) != 0 || row(slot) == index);
    }

    /** Returns how many entities are alive. */
    public int alive() {
        return alive;
    }

    /** Returns the first index that was never handed out. */
    public int nextIndex() {
        return used;
    }

    /** Returns the id that the next spawn will get. */
    public long nextId() {
        requireRoom(1);
        return freeHead == 0 ? used : firstFree();
    }

    /** Writes the ids that the next spawns will get to a range of an array. */
    public void nextIds(long[] ids, int from, int to) {
        requireRoom(to - from);
        long free = firstFree();
        int fresh = used;
        for (int i = from; i < to; i++) {
            ids[i] = free != 0 ? free : fresh++;
            free = free == 0 ? 0 : nextFree(free);
        }
    }

    /** Returns the id that is reused first, or 0. */
    public long firstFree() {
        return freeId(freeHead);
    }

    /** Returns the id that is reused after a free one, or 0. */
    public long nextFree(long id) {
        return freeId(row(slots[(int) id]));
    }

    private long freeId(int index) {
        return index == 0 ? 0 : (long) generation(slots[index]) << 32 | index;
    }

    public int freeCount() {
        return freeCount;
    }

    /** Returns the free ids. It takes as long as they have changed since the last call, and is right until they next do. */
    public FreeIds freeIds() {
        FreeIds copy = freeIdsWithRoom(freeCount, used);
        copy.truncate(stillFree(copy));
        long id = firstFree();
        for (int position = freeCount - 1; position >= copy.size(); position--) {
            copy.put(position, id);
            id = nextFree(id);
        }
        copy.extendTo(freeCount);
        return copy;
    }

    private FreeIds freeIdsWithRoom(int count, int indexLimit) {
        if (freeIds == null) {
            freeIds = new FreeIds();
        }
        freeIds.makeRoom(count, indexLimit);
        return freeIds;
    }

    /**
     * Returns how many ids at the bottom of the copy are still on the stack. An index comes back with a new generation,
     * so an id that is free now never left, and nor did any below it.
     */
    private int stillFree(FreeIds copy) {
        int low = 0;
        int high = Math.min(copy.size(), freeCount);
        while (low < high) {
            int middle = (low + high) >>> 1;
            long id = copy.get(middle);
            if (freeId((int) id) == id && !isCurrent(id)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    boolean hasFree() {
        return freeCount > 0;
    }

    public boolean isRetired(int index) {
        return index < slots.length && generation(slots[index]) == RETIRED;
    }

    /** Returns how many more ids there are. */
    int room() {
        return MAX_INDEX + 1 - used + freeCount;
    }

    public void requireRoom(int count) {
        if (count > room()) {
            throw exhausted(count);
        }
    }

    private ColonnadeException exhausted(int count) {
        return new ColonnadeException("Cannot spawn " + count + " more: a world has ids for " + MAX_INDEX
                + " entities, and " + room() + " are left.");
    }

    /** Sizes the slots for a bulk spawn in one step. */
    void makeRoom(int count) {
        int needed = used + Math.max(0, count - freeCount);
        if (needed > slots.length) {
            slots = Arrays.copyOf(slots, Growth.tight(slots.length, needed));
        }
    }

    /** Sizes the slots so that placing or cancelling any id that is reserved now allocates nothing. It changes no id. */
    public void makeRoomForReserved() {
        if (used > slots.length) {
            grow(used);
        }
    }

    /** Returns a new id, which is not alive until it is placed. */
    public long reserve() {
        int index = freeHead;
        if (index == 0) {
            if (used > MAX_INDEX) {
                throw exhausted(1);
            }
            return used++;
        }
        long slot = slots[index];
        freeHead = row(slot);
        freeCount--;
        slots[index] = slot(generation(slot), 0, index);
        return (long) generation(slot) << 32 | index;
    }

    void place(long id, int table, int row) {
        cover((int) id);
        move(id, table, row);
        alive++;
    }

    /** As {@link #reserve} and then {@link #place}, in one step. */
    long create(int table, int row) {
        long[] all = slots;
        int index = freeHead;
        // Spelled out, to keep a spawn small enough for the JIT to inline. Otherwise each would allocate its Entity.
        if (index != 0) {
            long slot = all[index];
            all[index] = slot(generation(slot), table, row);
            freeHead = row(slot);
            freeCount--;
            alive++;
            return (long) generation(slot) << 32 | index;
        }
        index = used;
        // Never negative, but with both bounds tested the JIT drops the array's own check.
        if (index < 0 || index >= all.length || index > MAX_INDEX) {
            return createSlowly(table, row);
        }
        all[index] = slot(0, table, row);
        used = index + 1;
        alive++;
        return index;
    }

    private long createSlowly(int table, int row) {
        // Before the id is taken, so that running out of memory loses none.
        if (used >= slots.length && used <= MAX_INDEX) {
            grow(used + 1);
        }
        long id = reserve();
        place(id, table, row);
        return id;
    }

    /** Reserves and places an id for each of the rows {@code [from, to)}. No index is free, and the slots have room. */
    void placeFresh(long[] ids, int table, int from, int to) {
        long[] all = slots;
        int offset = used - from;
        for (int row = from; row < to; row++) {
            ids[row] = (long) offset + row;
            all[offset + row] = slot(0, table, row);
        }
        used += to - from;
        alive += to - from;
    }

    public void move(long id, int table, int row) {
        slots[(int) id] = slot((int) (id >>> 32), table, row);
    }

    void remove(long id) {
        alive--;
        free(id);
    }

    /** Gives up an id that was reserved and never placed. */
    void cancel(long id) {
        cover((int) id);
        free(id);
    }

    /** Comes before a {@link #copyFrom} this index, so that the next one can leave out free slots. It changes no id. */
    public void prepareToBeCopied() {
        // With fewer, copying every slot is faster than following the stack.
        if (freeCount > FreeIds.FEW && freeCount > used - used / 8) {
            freeIds();
        } else if (freeIds != null) {
            freeIds.truncate(stillFree(freeIds));
        }
    }

    /** Gives back all but the slots of the indexes that were handed out. */
    public void trim() {
        freeIds = null;
        if (slots.length > used) {
            slots = Arrays.copyOf(slots, used);
        }
    }

    /** Sizes the arrays for {@link #copyFrom}, and changes no id. */
    public void makeRoomFor(EntityIndex source) {
        int count = Math.min(source.used, source.slots.length);
        if (count > slots.length && !source.isFromSave) {
            slots = Arrays.copyOf(slots, Growth.tight(slots.length, count));
        }
        if (source.freeIds != null && source.freeIds.size() > 0) {
            freeIdsWithRoom(source.freeIds.size(), count);
        }
    }

    /** Becomes a copy of another, or takes over a save's slots. It allocates nothing once it is large enough. */
    public void copyFrom(EntityIndex source) {
        makeRoomFor(source);
        int count = Math.min(source.used, source.slots.length);
        if (count > slots.length) {
            slots = source.slots;
        }
        FreeIds mine = freeIds;
        FreeIds theirs = source.freeIds;
        if (mine == null || theirs == null) {
            System.arraycopy(source.slots, 0, slots, 0, count);
            if (mine != null) {
                mine.truncate(0);
            }
        } else {
            int shared = mine.sharedWith(theirs);
            int sameSlots = Math.min(shared, Math.min(stillFree(mine), source.stillFree(theirs)));
            if (sameSlots > count - count / 8) {
                theirs.copySlotsAbove(sameSlots, source.slots, slots, count);
            } else {
                System.arraycopy(source.slots, 0, slots, 0, count);
            }
            mine.copyFrom(theirs, shared);
        }
        int stale = Math.min(used, slots.length);
        if (stale > count) {
            Arrays.fill(slots, count, stale, 0);
        }
        used = source.used;
        freeHead = source.freeHead;
        freeCount = source.freeCount;
        alive = source.alive;
    }

    /** Starts a new index from a save: each index below {@code nextIndex} is retired until it is restored. */
    public void retireUpTo(int nextIndex) {
        slots = new long[nextIndex];
        Arrays.fill(slots, 1, nextIndex, slot(RETIRED, 0, 0));
        used = nextIndex;
        freeIds = null;
        isFromSave = true;
    }

    /** Restores an id as reserved. A live one stays so until {@link #move} gives it its row. */
    public void restore(long id, boolean live) {
        move(id, 0, (int) id);
        alive += live ? 1 : 0;
    }

    /** Restores a free id, as the first to be reused. */
    public void restoreFree(long id) {
        move(id, 0, freeHead);
        freeHead = (int) id;
        freeCount++;
    }

    /** Forgets every id. */
    void reset() {
        slots = new long[1];
        used = 1;
        freeHead = 0;
        freeCount = 0;
        alive = 0;
        freeIds = null;
    }

    private void free(long id) {
        int index = (int) id;
        int generation = (int) (id >>> 32) + 1;
        if (generation == RETIRED) {
            slots[index] = slot(RETIRED, 0, 0);
        } else {
            slots[index] = slot(generation, 0, freeHead);
            freeHead = index;
            freeCount++;
        }
    }

    private void cover(int index) {
        if (index >= slots.length) {
            grow(used);
        }
    }

    private void grow(int needed) {
        slots = Arrays.copyOf(slots, Growth.steady(slots.length, needed));
    }
}
