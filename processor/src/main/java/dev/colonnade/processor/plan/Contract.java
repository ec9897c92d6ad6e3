package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Effect;
import dev.colonnade.processor.model.Traits.Queueing;
import dev.colonnade.processor.model.Traits.Target;
import dev.colonnade.processor.model.View;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a system's signature promises. Types go by their names, which are unique in a world.
 *
 * @param reads what it reads and does not write
 * @param beyondRows what it reads or writes outside the rows that it is called for
 * @param frozen what it writes per row and also reads by lookup or query, and so must see as it was
 * @param events the events that it reads, the one that it runs on first
 */
public record Contract(
        SystemMethod system,
        Shape shape,
        List<String> reads,
        List<String> writes,
        Set<String> beyondRows,
        List<String> changes,
        List<String> frozen,
        List<String> events,
        boolean splits) {

    /** What a system does with its rows. */
    public enum Shape {
        OPERATION,
        FILTER,
        EMISSION,
        READER
    }

    /** What contracts call the links between parents and children. */
    private static final String HIERARCHY = "hierarchy";

    public static Contract of(SystemMethod system) {
        Set<String> reads = new LinkedHashSet<>();
        Set<String> writes = new LinkedHashSet<>();
        Set<String> rowWrites = new LinkedHashSet<>();
        Set<String> beyondRows = new HashSet<>();
        Set<String> lookedUp = new HashSet<>();
        boolean usesLinks = false;
        for (Term term : system.termsWithCondition()) {
            Target target = term.role().target();
            List<String> touched = touched(term);
            boolean isWrite = term.role().effect().writes();
            (isWrite ? writes : reads).addAll(touched);
            if (!target.isOwnRow()) {
                beyondRows.addAll(touched);
            } else if (isWrite) {
                rowWrites.addAll(touched);
            }
            if (target == Target.ANY_ROW && !isWrite && term.role() != Role.PENDING) {
                lookedUp.addAll(touched);
            }
            usesLinks |= target == Target.LINKS || target == Target.PARENT_ROW;
        }
        system.when().changed().forEach(component -> reads.add(component.name()));
        // All tables share a component's index.
        beyondRows.addAll(reindexed(system));
        if (usesLinks) {
            (links(system) ? writes : reads).add(HIERARCHY);
            beyondRows.add(HIERARCHY);
        }
        reads.removeAll(writes);
        return new Contract(
                system,
                shape(system, !writes.isEmpty()),
                List.copyOf(reads),
                List.copyOf(writes),
                beyondRows,
                changes(system),
                rowWrites.stream()
                        .filter(lookedUp::contains)
                        .filter(name -> !readsLive(system, name))
                        .toList(),
                events(system),
                splits(system, !rowWrites.isEmpty()));
    }

    public boolean despawns() {
        return system.has(Queueing.DESPAWNS) || system.has(Queueing.ANY_CHANGE);
    }

    /** Returns whether it takes ids. */
    public boolean spawns() {
        return system.has(Queueing.SPAWNS) || system.has(Queueing.ANY_CHANGE);
    }

    /** Returns whether it may change the links between parents and children. */
    public boolean links() {
        return links(system);
    }

    /** Returns whether it is handed arrays, which its signature cannot guard. */
    public boolean reachesColumns() {
        // An instance system with a query may write what it reads, rightly, through the world.
        return system.source() == Source.COLUMNS
                || (system.isStatic()
                        && system.terms().stream()
                                .anyMatch(term -> term.subject() instanceof View && term.isGenerated()));
    }

    /** Returns the indexed components that a system writes per row. */
    public static List<String> reindexed(SystemMethod system) {
        return system.terms().stream()
                .filter(term -> term.isRowComponent() && term.role().effect().writes())
                .map(Term::data)
                .filter(component -> !component.indexedFields().isEmpty())
                .map(Data::name)
                .toList();
    }

    public List<String> writtenColumns() {
        return names(system.terms().stream()
                .filter(term -> term.role().source() == Source.COLUMNS
                        && term.role().effect().writes()));
    }

    /** Returns the declared types whose values a term reads or writes. */
    private static List<String> touched(Term term) {
        return switch (term.role().target()) {
            case NO_TARGET, LINKS, RANDOM, EVERYTHING -> List.of();
            case OWN_ROW, OWN_ROW_COPY, PARENT_ROW, ANY_ROW, SHARED ->
                term.declaration() instanceof View view
                        ? view.shown().stream().map(part -> part.data().name()).toList()
                        : List.of(term.declaration().name());
        };
    }

    /** Returns whether the system runs in one order on one thread, where every route to a component shows each write. */
    private static boolean readsLive(SystemMethod system, String component) {
        return system.when().isLifecycle()
                || names(system.terms(Role.MUTABLE_LOOKUP).stream()).contains(component);
    }

    private static boolean links(SystemMethod system) {
        return system.terms(Target.LINKS).stream()
                .anyMatch(term -> term.role().effect().writes());
    }

    private static boolean splits(SystemMethod system, boolean writesRows) {
        return system.isStatic()
                && !system.when().isLifecycle()
                && system.source() != Source.ONCE
                && system.terms().stream().allMatch(term -> switch (term.role().threading()) {
                    case SPLITS -> true;
                    case SPLITS_IF_READING -> !writesRows;
                    case ONE_THREAD -> false;
                });
    }

    private static List<String> changes(SystemMethod system) {
        return system.terms().stream()
                .sorted(Comparator.comparing(term -> term.role().queueing()))
                .<String>flatMap(term -> switch (term.role().queueing()) {
                    case SPAWNS -> Stream.of("spawns " + term.declaration().name());
                    case ADDS_OR_REMOVES ->
                        Stream.of("adds or removes " + term.declaration().name());
                    case DESPAWNS -> Stream.of("despawns");
                    case ANY_CHANGE -> Stream.of("spawns, despawns, adds or removes anything");
                    case NO_QUEUE, SEES_DESPAWNS, SEES_CHANGES, EMITS -> Stream.empty();
                })
                .distinct()
                .toList();
    }

    private static List<String> events(SystemMethod system) {
        return names(system.terms().stream()
                .filter(term -> term.subject() instanceof Data data && data.kind() == Kind.EVENT)
                .filter(term -> term.role().effect() == Effect.READS)
                .sorted(Comparator.comparing(term -> term.role().source() != Source.EVENTS)));
    }

    private static Shape shape(SystemMethod system, boolean writes) {
        Term result = system.result();
        if (result != null && result.role().queueing().queues()) {
            return Shape.FILTER;
        }
        if (system.parameters().stream().anyMatch(term -> term.role().queueing().queues())) {
            return Shape.EMISSION;
        }
        return writes ? Shape.OPERATION : Shape.READER;
    }

    private static List<String> names(Stream<Term> terms) {
        return terms.map(term -> term.declaration().name()).distinct().toList();
    }
}
