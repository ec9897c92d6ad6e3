package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Traits.Queueing;
import dev.colonnade.processor.model.Traits.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Derives a phase's dependency graph. A system waits for each earlier one that it conflicts with, so any order that the
 * graph allows gives the result of the listed order.
 */
final class Schedule {
    private Schedule() {}

    /** Returns, per system, the full names of those that it waits for directly, each with the cause. */
    static List<Map<String, String>> of(List<Contract> phase) {
        List<Map<String, String>> edges = new ArrayList<>();
        List<BitSet> ancestors = new ArrayList<>();
        int lastFlush = 0;
        for (int later = 0; later < phase.size(); later++) {
            lastFlush = phase.get(later).system().flush() ? later : lastFlush;
            BitSet reached = new BitSet();
            Map<Integer, String> direct = new TreeMap<>();
            // Nearest first, so that an edge which a path already implies is left out.
            for (int earlier = later - 1; earlier >= 0; earlier--) {
                if (reached.get(earlier)) {
                    continue;
                }
                List<String> causes = conflicts(phase.get(earlier), phase.get(later));
                if (earlier < lastFlush) {
                    causes.add("flush");
                }
                if (!causes.isEmpty()) {
                    direct.put(earlier, String.join(", ", causes));
                    reached.set(earlier);
                    reached.or(ancestors.get(earlier));
                }
            }
            Map<String, String> named = new LinkedHashMap<>();
            direct.forEach(
                    (earlier, cause) -> named.put(phase.get(earlier).system().fullName(), cause));
            edges.add(named);
            ancestors.add(reached);
        }
        return edges;
    }

    private static List<String> conflicts(Contract earlier, Contract later) {
        Set<String> causes = new TreeSet<>(overwritten(earlier, later));
        causes.addAll(overwritten(later, earlier));
        List<String> all = new ArrayList<>(causes);
        // Each clears its own bit in the same marks.
        earlier.system().when().changed().stream()
                .filter(later.system().when().changed()::contains)
                .filter(component -> !causes.contains(component.name()))
                .forEach(component -> all.add("changes of " + component.name()));
        all.addAll(sharedQueues(earlier, later));
        // It may call the world, which no signature shows.
        if (!earlier.system().isStatic() || !later.system().isStatic()) {
            all.add("instance system");
        }
        if (earlier.system().sortsRows() || later.system().sortsRows()) {
            all.add("row order");
        }
        return all;
    }

    /** Returns the structural state by which the later system depends on the earlier. */
    static List<String> sharedQueues(Contract earlier, Contract later) {
        List<String> shared = new ArrayList<>();
        if (earlier.spawns() && later.spawns()) {
            shared.add("entity ids");
        }
        if (earlier.despawns() && later.system().has(Queueing.SEES_DESPAWNS)) {
            shared.add("pending despawns");
        }
        boolean earlierSees = earlier.system().has(Queueing.SEES_CHANGES);
        boolean laterSees = later.system().has(Queueing.SEES_CHANGES);
        // A queued despawn takes along whatever lies below the entity, so the links count too.
        if ((laterSees && (!earlier.changes().isEmpty() || earlier.links())) || (earlierSees && later.links())) {
            shared.add("pending changes");
        }
        return shared;
    }

    /** Returns what one system writes that the other can see. */
    static List<String> overwritten(Contract writer, Contract other) {
        if (other.system().has(Target.EVERYTHING)) {
            return writer.writes();
        }
        return writer.writes().stream()
                .filter(name -> other.reads().contains(name) || other.writes().contains(name))
                .filter(name -> writer.beyondRows().contains(name)
                        || other.beyondRows().contains(name)
                        || !writer.system().filter().excludes(other.system().filter()))
                .toList();
    }
}
