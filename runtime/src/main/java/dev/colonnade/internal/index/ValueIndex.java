package dev.colonnade.internal.index;

import dev.colonnade.ColonnadeException;
import dev.colonnade.Entity;
import dev.colonnade.internal.base.EntityList;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a world by the value of one field, which is one column or, for a nested record, several.
 *
 * <p>Following a change never throws, so the change lands whole. An entity whose key throws is set aside, and if memory
 * runs out the index forgets everything. The next read catches up, and throws if it cannot.
 *
 * <p>A key that can be changed in place cannot speak for a bucket alone. There the first and the last entity do, and if
 * they disagree or the hash is not what it was, each entity is asked.
 *
 * <p>Reads may overlap each other, but never a write of the component. Only a write leaves the index behind, so either
 * all overlapping reads find it up to date, or they wait for the one that catches up. A system may write
 * its rows while it reads, so a read goes by the cells that were filed, and looks at rows only to rebuild.
 */
public final class ValueIndex {
    private final Store store;
    private final int component;
    private final Keys keys;
    private final BucketTable buckets = new BucketTable();

    /** The entities whose key threw. It is not in the table. */
    private final Bucket aside = new Bucket(new Object[0], new Object[0], 0);

    // By entity index.
    private @Nullable Bucket[] bucketOf = {};
    private int[] positionOf = {};

    /** An entity's own cells, if it is aside or they hold objects that can change apart from its bucket's. Else null. */
    private @Nullable Object[] @Nullable [] cellsOf = {};

    /** Null unless it is stale: it then holds nothing and follows no change, until it is rebuilt. */
    private @Nullable Error staleSince;

    /** Whether a system is writing the rows, so that they cannot be rebuilt from. */
    private boolean held;

    /** Whether it may be stale or have entities aside. */
    private volatile boolean behind;

    ValueIndex(Store store, IndexedField field) {
        this.store = store;
        component = field.component;
        keys = new Keys(store.catalog().components().get(component), field);
    }

    /** Returns the entities whose field has these cells, in order of id. */
    public List<Entity> find(@Nullable Object[] cells) {
        if (behind) {
            catchUp();
        }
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

    /** Files the entities of some rows under the values that they have now. */
    void update(EntityTable table, int from, int to) {
        if (staleSince == null) {
            try {
                file(table, from, to);
            } catch (Error exhausted) {
                forget(exhausted);
            }
        }
    }

    void remove(long id) {
        if (staleSince == null) {
            takeOut((int) id);
        }
    }

    private void takeOut(int index) {
        Bucket bucket = bucketOf[index];
        if (bucket == null) {
            return;
        }
        bucketOf[index] = null;
        keepCells(index, null);
        positionOf[(int) bucket.remove(positionOf[index])] = positionOf[index];
        if (bucket.size == 0 && bucket != aside) {
            buckets.remove(bucket);
        }
    }

    /** Precedes and follows a system that writes its rows, which must find the index as it was when it began. */
    void hold(boolean holding) {
        if (holding && staleSince != null) {
            rebuild();
        }
        held = holding;
    }

    /** Starts again from the rows. */
    void rebuild() {
        clear();
        try {
            fileAll();
            staleSince = null;
            behind = aside.size > 0;
        } catch (Error exhausted) {
            forget(exhausted);
        }
    }

    /** It allocates nothing. */
    private void forget(Error cause) {
        staleSince = cause;
        behind = true;
        clear();
    }

    private void clear() {
        buckets.clear();
        aside.size = 0;
        Arrays.fill(bucketOf, null);
        Arrays.fill(cellsOf, null);
    }

    private void fileAll() {
        for (EntityTable table : store.tables().ordered()) {
            if (table.has(component)) {
                file(table, 0, table.size());
            }
        }
    }

    private void file(EntityTable table, int from, int to) {
        Columns<?> columns = table.columnsOf(component);
        long[] ids = table.ids();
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
            behind = true;
        }
        if (bucket != bucketOf[index]) {
            if (bucket.size == 0 && bucket != aside) {
                buckets.add(bucket);
            }
            takeOut(index);
            positionOf[index] = bucket.add(id);
            bucketOf[index] = bucket;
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

    private synchronized void catchUp() {
        if (!behind) {
            return;
        }
        try {
            if (staleSince != null) {
                if (held) {
                    throw staleSince;
                }
                fileAll();
                staleSince = null;
            }
            // In order of id, so that the error does not depend on how the world came to be.
            for (long id : aside.sortedIds()) {
                Throwable failure = file(id, cells((int) id, aside));
                if (failure != null) {
                    throw unreadable(id, failure);
                }
            }
        } catch (Error exhausted) {
            forget(exhausted);
            throw exhausted;
        }
        behind = false;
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
