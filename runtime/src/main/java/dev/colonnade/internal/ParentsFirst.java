package dev.colonnade.internal;

/** Runs a system over the entities with no parent, table by table, then over each child after its parent. */
final class ParentsFirst {
    private ParentsFirst() {}

    static void run(SystemRun system) {
        Forest forest = system.engine.store.forest;
        // Any other system that could change the hierarchy waits for this one.
        boolean guards = system.type.instance || system.type.writesHierarchy;
        if (guards) {
            forest.walking = true;
        }
        try {
            runRoots(system, forest);
            runChildren(system, forest);
        } finally {
            if (guards) {
                forest.walking = false;
            }
        }
    }

    private static void runRoots(SystemRun system, Forest forest) {
        Lane lane = system.lane();
        lane.parentTable = null;
        for (Table table : system.tables.tables) {
            int from = 0;
            for (int row = 0; row <= table.size; row++) {
                if (row == table.size || forest.parent(table.ids[row]) != 0) {
                    if (from < row) {
                        system.engine.world.runRows(system.index, table, lane, from, row);
                    }
                    from = row + 1;
                }
            }
        }
    }

    private static void runChildren(SystemRun system, Forest forest) {
        Store store = system.engine.store;
        Lane lane = system.lane();
        long[] order = forest.parentsFirst();
        for (int i = 0; i < forest.size(); i++) {
            long slot = store.index.locate(order[i]);
            if (system.tables.contains(EntityIndex.table(slot))) {
                long parent = store.index.locate(forest.parent(order[i]));
                lane.parentTable = parent == 0 ? null : store.tableAt(parent);
                lane.parentRow = EntityIndex.row(parent);
                int row = EntityIndex.row(slot);
                system.engine.world.runRows(system.index, store.tableAt(slot), lane, row, row + 1);
            }
        }
    }
}
