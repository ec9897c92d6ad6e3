package dev.colonnade.internal.schedule;

import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.hierarchy.Relations;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.EntityTable;
import dev.colonnade.internal.storage.Store;

/** Runs a system over the entities with no parent, table by table, then over each child after its parent. */
public final class ParentsFirst {
    private ParentsFirst() {}

    public static void run(ScheduledSystem system) {
        Relations relations = system.engine.features().relations();
        Forest forest = relations.forest();
        // Any other system that could change the hierarchy waits for this one.
        boolean guards = system.spec.instance || system.spec.writesHierarchy;
        if (guards) {
            relations.setWalking(true);
        }
        try {
            runRoots(system, forest);
            runChildren(system, forest);
        } finally {
            if (guards) {
                relations.setWalking(false);
            }
        }
    }

    private static void runRoots(ScheduledSystem system, Forest forest) {
        LaneState lane = system.firstLane();
        lane.parentTable = null;
        for (EntityTable table : system.tables.tables()) {
            int from = 0;
            for (int row = 0; row <= table.size(); row++) {
                if (row == table.size() || forest.parent(table.ids()[row]) != 0) {
                    if (from < row) {
                        system.engine.code().runRows(system.spec.index, table, lane, from, row);
                    }
                    from = row + 1;
                }
            }
        }
    }

    private static void runChildren(ScheduledSystem system, Forest forest) {
        Store store = system.engine.store();
        LaneState lane = system.firstLane();
        long[] order = forest.parentsFirst();
        for (int i = 0; i < forest.size(); i++) {
            long slot = store.index().locate(order[i]);
            if (system.tables.contains(EntityIndex.table(slot))) {
                long parent = store.index().locate(forest.parent(order[i]));
                lane.parentTable = parent == 0 ? null : store.tableAt(parent);
                lane.parentRow = EntityIndex.row(parent);
                int row = EntityIndex.row(slot);
                system.engine.code().runRows(system.spec.index, store.tableAt(slot), lane, row, row + 1);
                if (parent == 0 && system.spec.changed.length > 0) {
                    // The parent's spawn is still queued, so the system has yet to see the child with it.
                    system.engine.features().changes().revisit(system.spec, order[i]);
                }
            }
        }
    }
}
