package dev.colonnade.internal.index;

import dev.colonnade.internal.base.EntityList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The entities that were filed under one key. They are in no order, so that each change takes constant time. They are
 * sorted by id when they are read, so results depend only on the values, and a rebuilt index gives the same ones.
 */
final class Bucket {
    /** The cells of the row that came first, and the key that they make. */
    final @Nullable Object[] cells;

    final @Nullable Object[] key;

    /** The key's hash when it was filed, by which the bucket is kept even if the key is changed in place. */
    final int hash;

    /** The next in its chain of the {@link BucketTable}. */
    @Nullable
    Bucket next;

    long[] ids = new long[1];
    int size;

    /** Threads that read at once may each make this, which is harmless: it is immutable, and the same for all. */
    private volatile @Nullable EntityList sorted;

    Bucket(@Nullable Object[] cells, @Nullable Object[] key, int hash) {
        this.cells = cells;
        this.key = key;
        this.hash = hash;
    }

    /** Adds an id, and returns its position. */
    int add(long id) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
        }
        ids[size] = id;
        sorted = null;
        return size++;
    }

    /** Removes the id at a position, and returns the one that fills the hole. */
    long remove(int position) {
        ids[position] = ids[--size];
        sorted = null;
        return ids[position];
    }

    void trim() {
        if (ids.length > Math.max(1, size)) {
            ids = Arrays.copyOf(ids, Math.max(1, size));
        }
    }

    long[] sortedIds() {
        long[] copy = Arrays.copyOf(ids, size);
        Arrays.sort(copy);
        return copy;
    }

    EntityList sorted() {
        EntityList list = sorted;
        if (list == null) {
            list = new EntityList(sortedIds());
            sorted = list;
        }
        return list;
    }
}
