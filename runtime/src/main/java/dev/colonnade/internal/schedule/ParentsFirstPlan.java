package dev.colonnade.internal.schedule;

import dev.colonnade.internal.base.Growth;
import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;
import dev.colonnade.internal.storage.TableSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order in which a system with {@code @Parent} visits its rows, as steps: a row, and the row of its parent. It is
 * kept for as long as the hierarchy and the tables stay as they are.
 */
final class ParentsFirstPlan {
    int[] rows = {};
    int[] parentRows = {};
    final List<Run> runs = new ArrayList<>();

    /** How many of {@link #runs} are in use. */
    int runCount;

    private final Store store;
    private final TableSet tables;
    private final int[] parentComponents;
    private int steps;
    private boolean whole;
    private int storeVersion;
    private int forestVersion;
    private long tablesVersion;

    ParentsFirstPlan(Store store, TableSet tables, int[] parentComponents) {
        this.store = store;
        this.tables = tables;
        this.parentComponents = parentComponents;
    }

    void refresh(Forest forest) {
        if (!whole || forest.version() != forestVersion || (store.version() != storeVersion && rowsMoved())) {
            whole = false;
            steps = 0;
            runCount = 0;
            int count = tables.rows();
            // A loop reads one step ahead.
            if (count >= rows.length) {
                parentRows = new int[Growth.tight(rows.length, count + 1)];
                rows = new int[parentRows.length];
            }
            addRoots(forest);
            addChildren(forest);
            forestVersion = forest.version();
            tablesVersion = tables.version();
            whole = true;
        }
        storeVersion = store.version();
    }

    private boolean rowsMoved() {
        for (int i = 0; i < runCount; i++) {
            Run run = runs.get(i);
            if (run.unborn || (run.parents != null && run.parents.version() != run.parentsVersion)) {
                return true;
            }
        }
        return tables.version() != tablesVersion;
    }

    private void addRoots(Forest forest) {
        for (EntityTable table : tables.tables()) {
            long[] ids = table.ids();
            int size = table.size();
            for (int row = tables.nextMatch(table, 0, size); row < size; row = tables.nextMatch(table, row + 1, size)) {
                if (!forest.hasParent(ids[row])) {
                    add(table, row, null, 0, false);
                }
            }
        }
    }

    private void addChildren(Forest forest) {
        long[] order = forest.parentsFirst();
        for (int i = 0; i < forest.size(); i++) {
            long slot = store.index().locate(order[i]);
            if (slot != 0 && tables.matches(store.tableAt(slot), EntityIndex.row(slot))) {
                long parent = store.index().locate(forest.parent(order[i]));
                add(
                        store.tableAt(slot),
                        EntityIndex.row(slot),
                        parent == 0 ? null : store.tableAt(parent),
                        EntityIndex.row(parent),
                        parent == 0);
            }
        }
    }

    private void add(EntityTable table, int row, @Nullable EntityTable parents, int parentRow, boolean unborn) {
        Run run = runCount == 0 ? null : runs.get(runCount - 1);
        if (run == null
                || run.table != table
                || run.parents != parents
                || unborn
                || run.unborn
                || !likeLast(parents, parentRow)) {
            if (runCount == runs.size()) {
                runs.add(new Run(table));
            }
            run = runs.get(runCount++);
            run.table = table;
            run.parents = parents;
            run.parentsVersion = parents == null ? 0 : parents.version();
            run.unborn = unborn;
        }
        rows[steps] = row;
        parentRows[steps++] = parentRow;
        run.end = steps;
    }

    /** Returns whether a parent holds the same of the values that the system takes as the last step's. */
    private boolean likeLast(@Nullable EntityTable parents, int parentRow) {
        for (int i = 0; parents != null && parents.hasSparse() && i < parentComponents.length; i++) {
            int component = parentComponents[i];
            if (parents.has(component, parentRow) != parents.has(component, parentRows[steps - 1])) {
                return false;
            }
        }
        return true;
    }

    /** Consecutive steps in one table, whose parents are in one table. */
    static final class Run {
        EntityTable table;

        /** Null for roots, and for a child whose parent is unborn. */
        @Nullable
        EntityTable parents;

        int parentsVersion;

        /** Whether it is one child, whose parent's spawn is still queued. */
        boolean unborn;

        int end;

        Run(EntityTable table) {
            this.table = table;
        }
    }
}
