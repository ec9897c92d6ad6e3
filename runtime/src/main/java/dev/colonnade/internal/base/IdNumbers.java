package dev.colonnade.internal.base;

import java.util.Arrays;

/** Numbers ids from 0, in the order in which they are added. Emptying it takes as long as it has ids. */
public final class IdNumbers {
    private long[] ids = {};

    /** Open-addressed and at most half full. Each holds a number plus one, or 0. */
    private int[] slots = new int[1];

    private int size;

    public int size() {
        return size;
    }

    public long id(int number) {
        return ids[number];
    }

    /** Returns how many ids it holds without growing, so that arrays beside it can be as long. */
    public int capacity() {
        return ids.length;
    }

    /** Returns an id's number, or -1. */
    public int find(long id) {
        return size == 0 ? -1 : slots[slotOf(id)] - 1;
    }

    /** Returns an id's number, which is the next one if the id is new. */
    public int add(long id) {
        int number = find(id);
        if (number >= 0) {
            return number;
        }
        makeRoom(1);
        ids[size] = id;
        slots[slotOf(id)] = size + 1;
        return size++;
    }

    public void makeRoom(int count) {
        if (size + count <= ids.length) {
            return;
        }
        long[] longer = Arrays.copyOf(ids, Growth.steady(ids.length, size + count));
        slots = new int[4 * Integer.highestOneBit(Math.min(longer.length, 1 << 28))];
        ids = longer;
        for (int number = 0; number < size; number++) {
            slots[slotOf(ids[number])] = number + 1;
        }
    }

    /** Gives back its arrays, unless it holds ids. */
    public void trim() {
        if (size == 0) {
            ids = new long[0];
            slots = new int[1];
        }
    }

    public void clear() {
        // Newest first, so that no search meets a hole.
        while (size > 0) {
            slots[slotOf(ids[--size])] = 0;
        }
    }

    /** Returns where the id is, or where it would go. */
    private int slotOf(long id) {
        int mask = slots.length - 1;
        int at = (int) Hashes.mix(id) & mask;
        while (slots[at] != 0 && ids[slots[at] - 1] != id) {
            at = (at + 1) & mask;
        }
        return at;
    }
}
