package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Traits.Grouping;
import dev.colonnade.processor.model.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Consecutive systems of one class that also get one loop together, because each is a function of its row's values.
 *
 * <p>A world calls these loops in a library's classes, so a change to what is fused, or to the names, needs a new
 * version of the internal interface.
 */
public record FusedLoop(String name, List<SystemMethod> systems) {
    private static final int MAX_SYSTEMS = 6;

    /** Per system. It keeps the method far below the size at which HotSpot stops compiling. */
    private static final int MAX_CELLS = 32;

    public static List<FusedLoop> of(SystemClass owner) {
        List<List<SystemMethod>> runs = new ArrayList<>();
        for (SystemMethod system : owner.systems()) {
            if (runs.isEmpty() || !joins(runs.get(runs.size() - 1), system)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(system);
        }
        List<String> taken =
                new ArrayList<>(owner.systems().stream().map(SystemMethod::name).toList());
        List<FusedLoop> loops = new ArrayList<>();
        for (List<SystemMethod> run : runs) {
            if (run.size() > 1) {
                String name = run.get(0).name() + "Fused";
                while (taken.contains(name)) {
                    name += "_";
                }
                taken.add(name);
                loops.add(new FusedLoop(name, List.copyOf(run)));
            }
        }
        return loops;
    }

    /** Returns the components whose columns it takes, in the order of its parameters. */
    public List<Data> rowComponents() {
        return systems.stream()
                .flatMap(system -> system.rowComponents().stream())
                .distinct()
                .toList();
    }

    public boolean writes(Data component) {
        return systems.stream()
                .flatMap(system -> system.terms(Role.RETURNS_COMPONENT).stream())
                .anyMatch(result -> result.data().equals(component));
    }

    private static boolean joins(List<SystemMethod> run, SystemMethod next) {
        return run.size() < MAX_SYSTEMS
                && isFusable(next)
                && run.stream().allMatch(earlier -> isFusable(earlier) && areNested(earlier.filter(), next.filter()))
                && run.stream()
                        .anyMatch(earlier -> !Collections.disjoint(earlier.rowComponents(), next.rowComponents()));
    }

    private static boolean isFusable(SystemMethod system) {
        When when = system.when();
        return system.isStatic()
                && system.source() == Source.ENTITIES
                && system.result() != null
                && !system.flush()
                && !system.filter().isPerRow()
                && !when.isLifecycle()
                && when.changed().isEmpty()
                && !when.skipsCalls()
                && system.terms().stream()
                        .allMatch(term -> term.role().grouping() == Grouping.FUSES && !term.isOptional())
                && Contract.reindexed(system).isEmpty()
                && system.terms().stream()
                                .mapToInt(term -> term.subject() instanceof Data data
                                        ? 1 + data.columns().size()
                                        : 0)
                                .sum()
                        <= MAX_CELLS;
    }

    /** The loop serves only tables that all of its systems match, which may be none unless one covers the other. */
    private static boolean areNested(Filter a, Filter b) {
        return a.covers(b) || b.covers(a);
    }
}
