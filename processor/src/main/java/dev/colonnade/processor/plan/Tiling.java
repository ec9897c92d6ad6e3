package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Traits.Grouping;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the consecutive systems that may take turns on each tile of rows while it is in the cache, rather than each
 * making a pass over all rows. That gives the same result if they meet only in the row that they are called for.
 */
public final class Tiling {
    private Tiling() {}

    /** Cuts a phase into consecutive groups. A group of one is not tiled. */
    public static List<List<PlannedSystem>> groups(List<PlannedSystem> phase) {
        List<List<PlannedSystem>> groups = new ArrayList<>();
        for (List<PlannedSystem> unit : units(phase)) {
            if (groups.isEmpty() || !joins(groups.get(groups.size() - 1), unit)) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).addAll(unit);
        }
        return groups;
    }

    /** Cuts consecutive systems into those of each {@link FusedLoop}, and single ones. */
    public static List<List<PlannedSystem>> units(List<PlannedSystem> systems) {
        List<List<PlannedSystem>> units = new ArrayList<>();
        int next = 0;
        while (next < systems.size()) {
            FusedLoop loop = systems.get(next).fusedLoop();
            int size = loop == null ? 1 : loop.systems().size();
            units.add(systems.subList(next, next + size));
            next += size;
        }
        return units;
    }

    private static boolean joins(List<PlannedSystem> group, List<PlannedSystem> unit) {
        List<PlannedSystem> joined = new ArrayList<>(group);
        for (PlannedSystem system : unit) {
            if (!joins(joined, system)) {
                return false;
            }
            joined.add(system);
        }
        return true;
    }

    private static boolean joins(List<PlannedSystem> group, PlannedSystem next) {
        Contract later = next.contract();
        return isRowLocal(later)
                && !next.method().flush()
                && group.stream()
                        .map(PlannedSystem::contract)
                        .allMatch(earlier -> isRowLocal(earlier) && meetOnlyInRows(earlier, later))
                // With no columns in common, there is nothing for the cache to keep.
                && group.stream()
                        .anyMatch(earlier -> !Collections.disjoint(
                                earlier.method().rowComponents(), next.method().rowComponents()));
    }

    private static boolean isRowLocal(Contract contract) {
        SystemMethod system = contract.system();
        // A column system that cannot split is promised whole tables.
        return system.isStatic()
                && (system.source() == Source.ENTITIES || (system.source() == Source.COLUMNS && contract.splits()))
                && system.terms().stream().noneMatch(term -> term.role().grouping() == Grouping.RUNS_ALONE);
    }

    private static boolean meetOnlyInRows(Contract earlier, Contract later) {
        return Schedule.sharedQueues(earlier, later).isEmpty()
                && Stream.concat(
                                Schedule.overwritten(earlier, later).stream(),
                                Schedule.overwritten(later, earlier).stream())
                        .noneMatch(name -> earlier.beyondRows().contains(name)
                                || later.beyondRows().contains(name));
    }
}
