package dev.colonnade.internal.storage;

import dev.colonnade.internal.base.Growth;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tables in visiting order: declared archetypes as listed, then the rest by their sorted component names. Tables that
 * come and go are merged in when the list is next read, so that making many does not copy it once for each.
 *
 * <p>It is its own comparator, since another class would have to be loaded at start-up.
 */
final class TableList implements Comparator<EntityTable> {
    private EntityTable[] settled = {};

    /** Null while a merge is due. Any system's thread may be the first to read it. */
    private volatile EntityTable @Nullable [] current = settled;

    private EntityTable[] fresh = {};
    private int freshCount;
    private boolean freshInOrder = true;

    /** While this is false, a merge need not look at the settled tables, and copies them in bulk. */
    private boolean holdsDropped;

    void makeRoom() {
        if (freshCount == fresh.length) {
            fresh = Arrays.copyOf(fresh, Growth.steady(freshCount, freshCount + 1));
        }
    }

    /** Adds a table. It allocates nothing after {@link #makeRoom}. */
    void add(EntityTable table) {
        makeRoom();
        freshInOrder &= freshCount == 0 || compare(fresh[freshCount - 1], table) < 0;
        fresh[freshCount++] = table;
        current = null;
    }

    /** Notes that one of its tables is about to be dropped. */
    void noteDropped() {
        holdsDropped = true;
    }

    /** Lets go of the tables that were dropped. */
    void removeDropped() {
        if (holdsDropped) {
            current = null;
            merge();
        }
    }

    /** Returns the tables, in an array that is replaced rather than changed. */
    EntityTable[] ordered() {
        EntityTable[] tables = current;
        return tables != null ? tables : merge();
    }

    private synchronized EntityTable[] merge() {
        if (current != null) {
            return settled;
        }
        if (!freshInOrder) {
            Arrays.sort(fresh, 0, freshCount, this);
        }
        EntityTable[] merged = new EntityTable[settled.length + freshCount];
        int size = 0;
        int next = 0;
        for (int i = 0; i <= freshCount; i++) {
            int end = i == freshCount ? settled.length : placeOf(fresh[i], next);
            if (!holdsDropped) {
                System.arraycopy(settled, next, merged, size, end - next);
                size += end - next;
                next = end;
            }
            for (; next < end; next++) {
                size = keep(settled[next], merged, size);
            }
            size = i == freshCount ? size : keep(fresh[i], merged, size);
        }
        settled = size == merged.length ? merged : Arrays.copyOf(merged, size);
        Arrays.fill(fresh, 0, freshCount, null);
        freshCount = 0;
        freshInOrder = true;
        holdsDropped = false;
        current = settled;
        return settled;
    }

    private int placeOf(EntityTable table, int from) {
        int found = Arrays.binarySearch(settled, from, settled.length, table, this);
        return found < 0 ? -1 - found : found;
    }

    private static int keep(EntityTable table, EntityTable[] tables, int size) {
        if (table.dropped) {
            return size;
        }
        tables[size] = table;
        return size + 1;
    }

    @Override
    public int compare(EntityTable a, EntityTable b) {
        if (a.archetype >= 0 || b.archetype >= 0) {
            return Integer.compareUnsigned(a.archetype, b.archetype);
        }
        List<String> first = a.components();
        List<String> second = b.components();
        for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
            int order = first.get(i).compareTo(second.get(i));
            if (order != 0) {
                return order;
            }
        }
        return first.size() - second.size();
    }
}
