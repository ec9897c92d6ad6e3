package dev.colonnade.internal.index;

import dev.colonnade.internal.base.EntityList;
import dev.colonnade.internal.base.SortedLongs;
import java.util.Arrays;

/**
 * The entities of {@link FiledKeys}, grouped by key.
 *
 * <p>Each key that is in use has a slot in a table with linear probing, which is at most half full. The slot holds the
 * key's hash and heads a doubly linked list of its entities. The key itself is that of the head. Entity index 0 is never
 * used, so it ends a list, and its own links may be overwritten.
 */
final class KeyTable {
    static final int NONE = -1;

    private static final int MIN_SLOTS = 8;
    private static final int MIN_TO_MEND = 16;
    private static final long ONE_MEMBER = 1L << 32;

    /** How many entities are hashed before any of them is linked. */
    private static final int AHEAD = 128;

    private final FiledKeys keys;

    /** Two for each slot: the hash, and {@code members << 32 | head}, which is 0 in a free slot. */
    private long[] slots = new long[2 * MIN_SLOTS];

    private KeyResults results = new KeyResults(MIN_SLOTS);

    private int mask = MIN_SLOTS - 1;
    private int used;

    /** Two for each entity index: the next in its list, and the one before. */
    private int[] links = {};

    /** The hashes of those entities, and then a number that only keeps the JIT from dropping reads. */
    private final long[] hashes = new long[AHEAD + 1];

    KeyTable(FiledKeys keys) {
        this.keys = keys;
    }

    int capacity() {
        return mask + 1;
    }

    /** Returns the first slot with a hash, or {@link #NONE}. */
    int first(long hash) {
        return search(hash, home(hash));
    }

    /** Returns the next slot with the same hash, or {@link #NONE}. */
    int next(int slot) {
        return search(slots[2 * slot], (slot + 1) & mask);
    }

    /** Returns one of a slot's entities. */
    int head(int slot) {
        return (int) slots[2 * slot + 1];
    }

    /** Returns a slot's entities in order of id. */
    EntityList members(int slot) {
        EntityList result = results.current(slot);
        if (result == null) {
            EntityList old = results.outdated(slot);
            result = new EntityList(old != null && isWorthMending(slot, old) ? mendedIds(slot, old) : sortedIds(slot));
            results.keep(slot, result);
        }
        return result;
    }

    /** Adds an entity to the list of the key that it is filed under. */
    void link(int index) {
        makeRoom();
        results.outdate(push(index, keys.hash(index)));
    }

    /** Takes an entity out of its list, and must precede a change of its key. It allocates nothing. */
    void unlink(int index) {
        int slot = slotFor(index, keys.hash(index));
        int next = links[2 * index];
        int before = links[2 * index + 1];
        if ((next | before) == 0) {
            free(slot);
            return;
        }
        links[2 * before] = next;
        links[2 * next + 1] = before;
        slots[2 * slot + 1] += (before == 0 ? next - index : 0) - ONE_MEMBER;
        results.outdate(slot);
    }

    /** Links every filed entity into a table that is clear. */
    void linkAll() {
        for (int start = 1; start < keys.capacity(); start += AHEAD) {
            int end = Math.min(start + AHEAD, keys.capacity());
            // Reading the slots first lets their cache misses overlap, which a mispredicted probe would prevent.
            long read = 0;
            for (int index = start; index < end; index++) {
                if (keys.has(index)) {
                    long hash = keys.hash(index);
                    hashes[index - start] = hash;
                    read |= slots[2 * home(hash)];
                }
            }
            hashes[AHEAD] = read;
            for (int index = start; index < end; index++) {
                if (keys.has(index)) {
                    makeRoom();
                    push(index, hashes[index - start]);
                }
            }
        }
    }

    void clear() {
        if (used > 0) {
            Arrays.fill(slots, 0);
            results.clear();
            used = 0;
        }
    }

    /** Follows {@link FiledKeys#trim}. */
    void trim() {
        results.clear();
        if (links.length > 2 * keys.capacity()) {
            links = Arrays.copyOf(links, 2 * keys.capacity());
        }
        if (slotsFor(used) < capacity()) {
            resize(slotsFor(used));
        }
    }

    /** Returns the slot at which the search for a hash begins. */
    int home(long hash) {
        return (int) hash & mask;
    }

    private int search(long hash, int start) {
        for (int slot = start; slots[2 * slot + 1] != 0; slot = (slot + 1) & mask) {
            if (slots[2 * slot] == hash) {
                return slot;
            }
        }
        return NONE;
    }

    /** Returns the slot of an entity's key, or the free one that it would take. */
    private int slotFor(int index, long hash) {
        int slot = home(hash);
        while (holdsAnotherHash(slot, hash)
                || (!keys.areOneWord() && head(slot) != 0 && !keys.agree(index, head(slot)))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** It has one test, since whether a slot is free or has the hash cannot be predicted. */
    private boolean holdsAnotherHash(int slot, long hash) {
        long difference = slots[2 * slot] ^ hash;
        return ((difference | -difference) & -slots[2 * slot + 1]) < 0;
    }

    /** Makes an entity the head of its list, and returns the slot. */
    private int push(int index, long hash) {
        int slot = slotFor(index, hash);
        long list = slots[2 * slot + 1];
        int head = (int) list;
        links[2 * index] = head;
        links[2 * index + 1] = 0;
        links[2 * head + 1] = index;
        slots[2 * slot] = hash;
        slots[2 * slot + 1] = list + ONE_MEMBER + index - head;
        used += (head - 1) >>> 31;
        return slot;
    }

    /** Frees a slot, and moves back the keys that had to pass it, so that dead keys leave nothing behind. */
    private void free(int slot) {
        int hole = slot;
        for (int later = (slot + 1) & mask; slots[2 * later + 1] != 0; later = (later + 1) & mask) {
            if (((later - home(slots[2 * later])) & mask) >= ((later - hole) & mask)) {
                slots[2 * hole] = slots[2 * later];
                slots[2 * hole + 1] = slots[2 * later + 1];
                results.copy(later, results, hole);
                hole = later;
            }
        }
        slots[2 * hole + 1] = 0;
        results.drop(hole);
        used--;
    }

    private int count(int slot) {
        return (int) (slots[2 * slot + 1] >>> 32);
    }

    private boolean isWorthMending(int slot, EntityList old) {
        return count(slot) >= MIN_TO_MEND && old.size() <= 2 * count(slot) && count(slot) <= 2 * old.size();
    }

    /** Merges those of an earlier result that have stayed with those that have come, which are first in the list. */
    private long[] mendedIds(int slot, EntityList old) {
        long[] ids = new long[count(slot)];
        int stayed = keys.copyThoseFiledWith(head(slot), old, ids);
        long[] come = new long[ids.length - stayed];
        for (int found = 0, index = head(slot); found < come.length; index = links[2 * index]) {
            if (Arrays.binarySearch(ids, 0, stayed, keys.id(index)) < 0) {
                come[found++] = keys.id(index);
            }
        }
        Arrays.sort(come);
        SortedLongs.merge(ids, stayed, come, come.length);
        return ids;
    }

    private long[] sortedIds(int slot) {
        long[] ids = new long[count(slot)];
        // The head came last, so filling from the end often leaves nothing to sort.
        boolean sorted = true;
        long following = Long.MAX_VALUE;
        for (int i = ids.length - 1, index = head(slot); i >= 0; i--, index = links[2 * index]) {
            ids[i] = keys.id(index);
            sorted &= ids[i] < following;
            following = ids[i];
        }
        if (!sorted) {
            Arrays.sort(ids);
        }
        return ids;
    }

    private void makeRoom() {
        if (links.length < 2 * keys.capacity()) {
            links = Arrays.copyOf(links, 2 * keys.capacity());
        }
        if (2 * (used + 1) > capacity()) {
            resize(slotsFor(used + 1));
        }
    }

    private static int slotsFor(int keyCount) {
        return Math.max(MIN_SLOTS, Integer.highestOneBit(Math.max(1, 2 * keyCount - 1)) << 1);
    }

    private void resize(int capacity) {
        long[] newSlots = new long[2 * capacity];
        KeyResults newResults = new KeyResults(capacity);
        for (int old = 0; old <= mask; old++) {
            if (slots[2 * old + 1] != 0) {
                int slot = (int) slots[2 * old] & (capacity - 1);
                while (newSlots[2 * slot + 1] != 0) {
                    slot = (slot + 1) & (capacity - 1);
                }
                newSlots[2 * slot] = slots[2 * old];
                newSlots[2 * slot + 1] = slots[2 * old + 1];
                results.copy(old, newResults, slot);
            }
        }
        slots = newSlots;
        results = newResults;
        mask = capacity - 1;
    }
}
