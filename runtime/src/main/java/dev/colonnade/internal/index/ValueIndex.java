package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.internal.base.EntityList;
import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.column.ColumnType;
import dev.colonnade.internal.column.Columns;
import dev.colonnade.internal.storage.EntityTable;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a world by the value of one field, which is one column or, for a nested record, several.
 *
 * <p>A bucket keeps its entities in no order, so that each change takes constant time. It is sorted by id when it is
 * read, so results depend only on the values, and an index that is rebuilt after a load gives the same ones.
 */
public final class ValueIndex {
    private final int component;
    private final int firstField;
    private final int fieldCount;
    private final Map<List<@Nullable Object>, Bucket> buckets = new HashMap<>();

    // By entity index.
    private @Nullable Bucket[] bucketOf = {};
    private int[] positionOf = {};

    ValueIndex(int component, int firstField, int fieldCount) {
        this.component = component;
        this.firstField = firstField;
        this.fieldCount = fieldCount;
    }

    public List<Entity> find(@Nullable Object[] key) {
        Bucket bucket = buckets.get(Arrays.asList(key));
        return bucket == null ? Collections.emptyList() : bucket.sorted();
    }

    /** Files a row's entity under the value that it has now. */
    void update(EntityTable table, int row) {
        Columns<?> columns = table.columnsOf(component);
        long id = table.ids()[row];
        int index = (int) id;
        if (index >= bucketOf.length) {
            positionOf = Arrays.copyOf(positionOf, Growth.steady(bucketOf.length, index + 1));
            bucketOf = Arrays.copyOf(bucketOf, positionOf.length);
        }
        Bucket old = bucketOf[index];
        if (old != null && holds(columns, row, old.key)) {
            return;
        }
        remove(id);
        @Nullable Object[] cells = new Object[fieldCount];
        for (int i = 0; i < fieldCount; i++) {
            cells[i] = columns.cell(firstField + i, row);
        }
        List<@Nullable Object> key = Arrays.asList(cells);
        Bucket bucket = buckets.get(key);
        if (bucket == null) {
            bucket = new Bucket(key);
            buckets.put(key, bucket);
        }
        bucketOf[index] = bucket;
        positionOf[index] = bucket.add(id);
    }

    void remove(long id) {
        int index = (int) id;
        Bucket bucket = bucketOf[index];
        if (bucket == null) {
            return;
        }
        bucketOf[index] = null;
        long filler = bucket.ids[--bucket.size];
        bucket.ids[positionOf[index]] = filler;
        positionOf[(int) filler] = positionOf[index];
        bucket.sorted = null;
        if (bucket.size == 0) {
            buckets.remove(bucket.key);
        }
    }

    void clear() {
        buckets.clear();
        Arrays.fill(bucketOf, null);
    }

    private boolean holds(Columns<?> columns, int row, List<@Nullable Object> key) {
        ColumnType[] types = columns.type().columnTypes();
        for (int i = 0; i < fieldCount; i++) {
            if (!types[firstField + i].holds(columns.array(firstField + i), row, key.get(i))) {
                return false;
            }
        }
        return true;
    }

    private static final class Bucket {
        final List<@Nullable Object> key;
        long[] ids = new long[1];
        int size;

        /** Threads that read at once may each make this, which is harmless: it is immutable, and the same for all. */
        volatile @Nullable EntityList sorted;

        Bucket(List<@Nullable Object> key) {
            this.key = key;
        }

        int add(long id) {
            if (size == ids.length) {
                ids = Arrays.copyOf(ids, 2 * size);
            }
            ids[size] = id;
            sorted = null;
            return size++;
        }

        EntityList sorted() {
            EntityList list = sorted;
            if (list == null) {
                long[] copy = Arrays.copyOf(ids, size);
                Arrays.sort(copy);
                list = new EntityList(copy);
                sorted = list;
            }
            return list;
        }
    }
}
