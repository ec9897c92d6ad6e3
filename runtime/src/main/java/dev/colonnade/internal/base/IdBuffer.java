package dev.colonnade.internal.base;

import java.util.Arrays;

/** A growing list of ids. */
public final class IdBuffer {
    private long[] ids = {};
    private int size;

    public int size() {
        return size;
    }

    public long get(int position) {
        return ids[position];
    }

    public void makeRoom(int count) {
        if (size + count > ids.length) {
            ids = Arrays.copyOf(ids, Growth.steady(ids.length, size + count));
        }
    }

    public void add(long id) {
        makeRoom(1);
        ids[size++] = id;
    }

    public void trim() {
        ids = Arrays.copyOf(ids, size);
    }

    public void clear() {
        size = 0;
    }
}
