package dev.colonnade.internal.index;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.EntityList;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.base.Occupancy;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index whose keys hold objects, or are records with an {@code equals} of their own.
 *
 * <p>An entity whose key throws is set aside. The next read tries it again, and throws if it still cannot be filed.
 *
 * <p>A key that can be changed in place cannot speak for a bucket alone. There the first and the last entity do, and if
 * they disagree or the hash is not what it was, each entity is asked.
 */
final class ObjectIndex extends ValueIndex {
    private final Keys keys;
    private final BucketTable buckets = new BucketTable();

    /** The entities whose key threw. It is not in the table. */
    private final Bucket aside = new Bucket(new Object[0], new Object[0], 0);

    // By entity index.
    private @Nullable Bucket[] bucketOf = {};
    private int[] positionOf = {};

    /** An entity's own cells, if it is aside or they hold objects that can change apart from its bucket's. Else null. */
    private @Nullable Object[] @Nullable [] cellsOf = {};

    private final Occupancy occupied = new Occupancy();
    private int size;

    ObjectIndex(Store store, IndexedField field) {
        super(store, field.component);
        keys = new Keys(type(), field);
    }

    @Override
    public List<Entity> find(@Nullable Object[] cells) {
        requireCurrent();
        @Nullable Object[] key = keys.toFind(cells);
        int hash = Keys.hash(key);
        List<Entity> found = Collections.emptyList();
        for (Bucket bucket = buckets.chainOf(hash); bucket != null; bucket = bucket.next) {
            if (bucket.hash == hash) {
                found = union(found, matches(key, bucket));
            }
        }
        return found;
    }

    /** The component's code may be older than the {@code equals} of its key, and so pass bits. */
    @Override
    public List<Entity> findBits(long first, long second, long third, long fourth, long[] rest) {
        return find(keys.cells(first, second, third, fourth, rest));
    }

    @Override
    void takeOut(int index) {
        Bucket bucket = bucketOf[index];
        if (bucket == null) {
            return;
        }
        bucketOf[index] = null;
        occupied.remove(index);
        size--;
        keepCells(index, null);
        positionOf[(int) bucket.remove(positionOf[index])] = positionOf[index];
        if (bucket.size == 0 && bucket != aside) {
            buckets.remove(bucket);
        }
    }

    @Override
    void clear() {
        buckets.clear();
        aside.size = 0;
        Arrays.fill(bucketOf, null);
        Arrays.fill(cellsOf, null);
        occupied.clear();
        size = 0;
    }

    @Override
    void empty() {
        if (!isFew(size, bucketOf.length)) {
            clear();
            return;
        }
        for (int index = occupied.nextUsed(0); size > 0; index = occupied.nextUsed(index + 1)) {
            takeOut(index);
        }
    }

    @Override
    void trim() {
        int needed = bucketOf.length;
        while (needed > 0 && bucketOf[needed - 1] == null) {
            needed--;
        }
        // It shrinks first, since positionOf must never be the shorter of the two.
        bucketOf = Arrays.copyOf(bucketOf, needed);
        positionOf = Arrays.copyOf(positionOf, needed);
        cellsOf = Arrays.copyOf(cellsOf, Math.min(needed, cellsOf.length));
        occupied.resize(needed);
        aside.trim();
        buckets.trim();
    }

    @Override
    void beginBatch() {}

    @Override
    void file(Columns<?> columns, long[] ids, int from, int to) {
        for (int row = from; row < to; row++) {
            int index = (int) ids[row];
            Bucket bucket = index < bucketOf.length ? bucketOf[index] : null;
            if (bucket == null || !keys.holds(columns, row, cells(index, bucket))) {
                file(ids[row], keys.cells(columns, row));
            } else if (keys.areMutable() && bucket != aside) {
                file(ids[row], cells(index, bucket));
            }
        }
    }

    /** Files an entity or sets it aside, and returns what its key threw. If memory runs out, it may be half done. */
    private @Nullable Throwable file(long id, @Nullable Object[] cells) {
        int index = (int) id;
        if (index >= bucketOf.length) {
            positionOf = Arrays.copyOf(positionOf, Growth.steady(bucketOf.length, index + 1));
            occupied.resize(positionOf.length);
            bucketOf = Arrays.copyOf(bucketOf, positionOf.length);
        }
        Bucket bucket = aside;
        Throwable failure = null;
        try {
            bucket = bucketFor(cells);
        } catch (OutOfMemoryError exhausted) {
            throw exhausted;
        } catch (Throwable thrown) {
            failure = thrown;
            fallBehind();
        }
        if (bucket != bucketOf[index]) {
            if (bucket.size == 0 && bucket != aside) {
                buckets.add(bucket);
            }
            takeOut(index);
            positionOf[index] = bucket.add(id);
            bucketOf[index] = bucket;
            occupied.add(index);
            size++;
        }
        boolean apart = bucket == aside || (keys.areMutable() && !keys.shareObjects(cells, bucket.cells));
        keepCells(index, apart ? cells : null);
        return failure;
    }

    /** Returns the bucket of the key that some cells make, or a new one that is not in the table yet. */
    private Bucket bucketFor(@Nullable Object[] cells) {
        @Nullable Object[] key = keys.toFile(cells);
        int hash = Keys.hash(key);
        for (Bucket bucket = buckets.chainOf(hash); bucket != null; bucket = bucket.next) {
            if (bucket.hash == hash && belongs(key, bucket)) {
                return bucket;
            }
        }
        return new Bucket(cells, key, hash);
    }

    private boolean belongs(@Nullable Object[] key, Bucket bucket) {
        if (!keys.areMutable()) {
            return Arrays.equals(key, bucket.key);
        }
        return Arrays.equals(key, keys.toFile(firstCells(bucket)))
                && (bucket.size == 1 || Arrays.equals(key, keys.toFile(lastCells(bucket))));
    }

    private @Nullable Object[] firstCells(Bucket bucket) {
        return cells((int) bucket.ids[0], bucket);
    }

    private @Nullable Object[] lastCells(Bucket bucket) {
        return cells((int) bucket.ids[bucket.size - 1], bucket);
    }

    private @Nullable Object[] cells(int index, Bucket bucket) {
        @Nullable Object[] own = index < cellsOf.length ? cellsOf[index] : null;
        return own == null ? bucket.cells : own;
    }

    private void keepCells(int index, @Nullable Object @Nullable [] cells) {
        if (cells != null && index >= cellsOf.length) {
            cellsOf = Arrays.copyOf(cellsOf, bucketOf.length);
        }
        if (index < cellsOf.length) {
            cellsOf[index] = cells;
        }
    }

    @Override
    void settle() {
        // In order of id, so that the error does not depend on how the world came to be.
        for (long id : aside.sortedIds()) {
            Throwable failure = file(id, cells((int) id, aside));
            if (failure != null) {
                throw unreadable(id, failure);
            }
        }
    }

    private List<Entity> matches(@Nullable Object[] key, Bucket bucket) {
        try {
            @Nullable Object[] first = keys.areMutable() ? keys.toFind(firstCells(bucket)) : bucket.key;
            boolean equal = Arrays.equals(key, first);
            if (!keys.areMutable()
                    || ((equal || Keys.hash(first) == bucket.hash)
                            && (bucket.size == 1 || equal == Arrays.equals(key, keys.toFind(lastCells(bucket)))))) {
                return equal ? bucket.sorted() : Collections.emptyList();
            }
        } catch (OutOfMemoryError exhausted) {
            throw exhausted;
        } catch (Throwable thrown) {
            // Asking each entity finds the one to blame.
        }
        return compareEach(key, bucket);
    }

    /** Asks each entity's own key. It mends nothing, since other reads may be under way. */
    private List<Entity> compareEach(@Nullable Object[] key, Bucket bucket) {
        long[] ids = bucket.sortedIds();
        int count = 0;
        for (long id : ids) {
            try {
                if (Arrays.equals(key, keys.toFind(cells((int) id, bucket)))) {
                    ids[count++] = id;
                }
            } catch (OutOfMemoryError exhausted) {
                throw exhausted;
            } catch (Throwable thrown) {
                throw unreadable(id, thrown);
            }
        }
        return new EntityList(Arrays.copyOf(ids, count));
    }

    private ColonnadeException unreadable(long id, Throwable cause) {
        return new ColonnadeException(
                "The index of " + keys.label() + " cannot be read, because the key of " + Entity.of(id) + " throws "
                        + cause + ". Replace that value, or despawn the entity.",
                cause);
    }

    /** Two buckets match one key only after a key was changed in place. */
    private static List<Entity> union(List<Entity> first, List<Entity> second) {
        if (first.isEmpty()) {
            return second;
        }
        if (second.isEmpty()) {
            return first;
        }
        long[] ids = new long[first.size() + second.size()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = (i < first.size() ? first.get(i) : second.get(i - first.size())).id();
        }
        Arrays.sort(ids);
        return new EntityList(ids);
    }
}
