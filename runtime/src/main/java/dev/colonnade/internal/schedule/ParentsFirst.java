package dev.colonnade.internal.schedule;

import dev.colonnade.internal.hierarchy.Forest;
import dev.colonnade.internal.hierarchy.Relations;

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
            if (system.plan == null) {
                system.plan = new ParentsFirstPlan(system.engine.store(), system.tables, system.parentComponents);
            }
            system.plan.refresh(forest);
            follow(system, system.plan);
        } finally {
            if (guards) {
                relations.setWalking(false);
            }
        }
    }

    private static void follow(ScheduledSystem system, ParentsFirstPlan plan) {
        LaneState lane = system.firstLane();
        int step = 0;
        for (int i = 0; i < plan.runCount; i++) {
            ParentsFirstPlan.Run run = plan.runs.get(i);
            lane.parentTable = run.parents;
            lane.endStep = run.end;
            while (step < run.end) {
                step = call(system, plan, run, step);
            }
            if (run.unborn && system.spec.changed.length > 0) {
                // The system has yet to see the child with its parent.
                system.engine
                        .features()
                        .changes()
                        .revisit(system.spec, run.table.ids()[plan.rows[step - 1]]);
            }
        }
    }

    /**
     * Calls the loop, and returns the next step. A loop takes the rest of the run from the lane, unless it is in a library
     * from a release whose loops knew only rows with one parent.
     */
    private static int call(ScheduledSystem system, ParentsFirstPlan plan, ParentsFirstPlan.Run run, int step) {
        LaneState lane = system.firstLane();
        int row = plan.rows[step];
        int count = 1;
        while (!lane.takesSteps
                && run.parents == null
                && step + count < run.end
                && plan.rows[step + count] == row + count) {
            count++;
        }
        lane.firstStep = step;
        lane.parentRow = plan.parentRows[step];
        system.engine.code().runRows(system.spec.index, run.table, lane, row, row + count);
        return lane.takesSteps ? run.end : step + count;
    }
}
