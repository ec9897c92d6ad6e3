package dev.colonnade.internal.storage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which components a table has columns for: its own, which every row holds, and the sparse ones that it has woken.
 * A layout is replaced whole, so running out of memory cannot leave a component in some of its lists and not in others.
 */
final class TableLayout {
    private static final SparseColumns[] NONE_WOKEN = {};

    /** The sparse components, ascending. */
    final SparseColumns[] woken;

    /** The indexes of the components of both kinds, ascending. */
    final int[] withColumns;

    /** The names of the table's own components, sorted. */
    final List<String> ownNames;

    private final Catalog catalog;
    private final int[] own;

    /** By component, and empty until the first is woken. */
    private final @Nullable SparseColumns[] sparse;

    TableLayout(Catalog catalog, int[] own) {
        this.catalog = catalog;
        this.own = own;
        ownNames = namesOf(own);
        sparse = NONE_WOKEN;
        woken = NONE_WOKEN;
        withColumns = own;
    }

    /** Makes a layout that differs from another in one sparse component's columns, which may be null. */
    TableLayout(TableLayout former, int component, @Nullable SparseColumns holders) {
        catalog = former.catalog;
        own = former.own;
        ownNames = former.ownNames;
        sparse = Arrays.copyOf(former.sparse, catalog.components().size());
        sparse[component] = holders;
        List<SparseColumns> listed = new ArrayList<>();
        for (SparseColumns held : sparse) {
            if (held != null) {
                listed.add(held);
            }
        }
        woken = listed.toArray(NONE_WOKEN);
        withColumns = Arrays.copyOf(own, own.length + woken.length);
        for (int i = 0; i < woken.length; i++) {
            withColumns[own.length + i] = woken[i].component;
        }
        Arrays.sort(withColumns);
    }

    @Nullable
    SparseColumns sparse(int component) {
        return component < sparse.length ? sparse[component] : null;
    }

    int[] componentsAt(int row) {
        int count = own.length;
        for (SparseColumns holders : woken) {
            count += holders.has(row) ? 1 : 0;
        }
        if (count == own.length) {
            return own;
        }
        int[] held = new int[count];
        for (int i = 0, at = 0; at < count; i++) {
            SparseColumns holders = sparse(withColumns[i]);
            if (holders == null || holders.has(row)) {
                held[at++] = withColumns[i];
            }
        }
        return held;
    }

    List<String> namesAt(int row) {
        int[] held = componentsAt(row);
        return held.length == own.length ? ownNames : namesOf(held);
    }

    List<String> columnNames() {
        return woken.length == 0 ? ownNames : namesOf(withColumns);
    }

    private List<String> namesOf(int[] indexes) {
        List<String> names = new ArrayList<>();
        for (int component : indexes) {
            String name = catalog.components().nameOf(component);
            names.add(-1 - Collections.binarySearch(names, name), name);
        }
        return Collections.unmodifiableList(names);
    }
}
