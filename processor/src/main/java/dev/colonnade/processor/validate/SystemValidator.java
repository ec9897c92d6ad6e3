package dev.colonnade.processor.validate;

import dev.colonnade.processor.diagnostic.Report;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Effect;
import dev.colonnade.processor.model.When;
import dev.colonnade.processor.model.Words;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/** Checks the signatures in a class of systems. Each system gets at most one error, as one mistake can break several rules. */
public final class SystemValidator {
    private final SystemMethod system;
    private final String name;

    private SystemValidator(SystemMethod system) {
        this.system = system;
        name = system.owner().simpleName() + "." + system.methodName();
    }

    public static void validate(SystemClass owner, Report report) {
        Map<String, SystemMethod> byConstant = new HashMap<>();
        for (SystemMethod system : owner.systems()) {
            report.attempt(() -> {
                requireOwnName(system, byConstant, system.origin());
                new SystemValidator(system).validate();
            });
        }
    }

    /** Names are compared as enum constants, which two different names can share. */
    static void requireOwnName(SystemMethod system, Map<String, SystemMethod> byConstant, Element origin) {
        String constant = Words.constant(system.fullName());
        SystemMethod other = byConstant.putIfAbsent(constant, system);
        if (other != null) {
            String shared = other.fullName().equals(system.fullName()) ? system.fullName() : constant;
            throw Rule.DUPLICATE_SYSTEM
                    .at(origin, signature(other), signature(system), shared)
                    .refusal();
        }
    }

    private static String signature(SystemMethod system) {
        return system.owner().qualifiedName() + "." + system.methodName()
                + system.parameters().stream().map(Term::text).collect(Collectors.joining(", ", "(", ")"));
    }

    private void validate() {
        WhenValidator.validate(system, name);
        SourceValidator.requireOne(system, name);
        requireMutatorIsVoid();
        requireOneWriter();
        requireSortFits();
        requireResultFits();
        requireDenseColumns();
        SourceValidator.requireRngFits(name, system.terms());
        Report report = new Report();
        DeclarationValidator.requireSatisfiable(name, system.filter(), system.origin(), report);
        Visibility visibility = new Visibility(system.owner().packageName(), name, system.origin(), report);
        for (Term term : system.terms()) {
            if (term.isUnpacked()) {
                visibility.requireFields(term.data());
            }
        }
        for (Parameter parameter : system.signature().declared()) {
            if (parameter instanceof Term term && term.subject() != null) {
                visibility.require(term.declaration().type());
            }
        }
        system.signature().bundles().forEach(bundle -> requireVisibleMembers(bundle, report));
        report.requireClean();
    }

    /** The system does not name them, but its loop does. The error is the member's, however many systems take it. */
    private void requireVisibleMembers(Bundle bundle, Report report) {
        String from = system.owner().packageName();
        for (Parameter member : bundle.members()) {
            if (member instanceof Bundle inner) {
                new Visibility(from, bundle.name(), bundle.origin(), report).require(inner.type());
            } else if (member instanceof Term term && term.subject() != null) {
                new Visibility(from, bundle.name(), term.origin(), report)
                        .require(term.declaration().type());
            }
        }
    }

    private void requireMutatorIsVoid() {
        Term result = system.result();
        for (Term parameter : system.parameters()) {
            if (result != null && parameter.role().effect() == Effect.MUTATES) {
                throw Rule.MUTATOR_RETURNS
                        .at(system.origin(), name, parameter.text(), result.text())
                        .refusal();
            }
        }
    }

    private void requireOneWriter() {
        List<Term> writers = system.terms().stream()
                .filter(term -> term.role().effect().writes()
                        && term.subject() != null
                        && term.declaration().kind() != Kind.EVENT)
                .toList();
        for (int i = 0; i < writers.size(); i++) {
            Term term = writers.get(i);
            for (Term other : writers.subList(0, i)) {
                if (other.declaration().type().equals(term.declaration().type()) && !writeInPlace(term, other)) {
                    String route = term.equals(system.result()) ? "its result" : term.fullText();
                    throw Rule.TWO_WRITERS
                            .at(
                                    term.origin(),
                                    name,
                                    term.declaration().name(),
                                    other.fullText(),
                                    route,
                                    oneWriterAdvice(term, other))
                            .refusal();
                }
            }
        }
    }

    /** A {@code Mut} and a lookup go to the same cells at once, so neither can undo the other's write. */
    private static boolean writeInPlace(Term one, Term other) {
        return EnumSet.of(one.role(), other.role()).equals(EnumSet.of(Role.MUT, Role.MUTABLE_LOOKUP));
    }

    private static String oneWriterAdvice(Term one, Term other) {
        return one.isRowComponent() == other.isRowComponent()
                ? "Keep one."
                : "To write its own row and other entities, take "
                        + one.declaration().name() + "Mut beside the lookup instead, and return void.";
    }

    private void requireSortFits() {
        When when = system.when();
        String must;
        if (!system.has(Role.RETURNS_SORT_KEY)) {
            must = "return a long or an int, which is the row's key";
        } else if (system.source() != Source.ENTITIES) {
            must = "run once per entity. Take a component or Entity";
        } else if (!system.isStatic()) {
            must = "be static, since a replay sorts the rows again";
        } else if (when.isLifecycle() || !when.changed().isEmpty() || system.has(Role.PARENT)) {
            must =
                    "visit every row in order, in a phase. Remove @OnAdd, @OnRemove, @OnMatch, @OnUnmatch, @Changed or @Parent";
        } else {
            return;
        }
        if (system.sortsRows()) {
            throw Rule.BAD_SORT.at(system.origin(), name, must).refusal();
        }
    }

    private void requireDenseColumns() {
        for (Term term : system.parameters()) {
            if ((term.role() == Role.COLUMNS || term.role() == Role.WRITTEN_COLUMNS)
                    && term.data().isSparse()) {
                throw Rule.SPARSE_COLUMNS
                        .at(term.origin(), name, term.text(), term.data().name())
                        .refusal();
            }
        }
    }

    private void requireResultFits() {
        Element origin = system.origin();
        Source source = system.source();
        Term result = system.result();
        if (system.despawns() && !system.has(Role.RETURNS_BOOLEAN)) {
            throw Rule.BAD_DESPAWNS
                    .at(origin, name, "return boolean, where true despawns the row")
                    .refusal();
        }
        if (system.despawns() && source != Source.ENTITIES) {
            throw Rule.BAD_DESPAWNS
                    .at(origin, name, "run once per entity. Take a component or Entity, or use a Despawner")
                    .refusal();
        }
        if (result == null) {
            return;
        }
        if (result.role() == Role.RETURNS_BOOLEAN && !system.despawns()) {
            throw Rule.UNKNOWN_RESULT
                    .at(
                            origin,
                            name,
                            "boolean without @Despawns",
                            "Add @Despawns, so that true despawns the row, or return void.")
                    .refusal();
        }
        if (result.role() == Role.RETURNS_RESOURCE && source != Source.ONCE) {
            String advice = "Take " + result.declaration().name() + "Mut and return void.";
            throw Rule.RESULT_NEEDS_SOURCE
                    .at(origin, name, SourceValidator.phrase(source), "the resource " + result.text(), advice)
                    .refusal();
        }
        if (result.role() == Role.RETURNS_EVENT && source == Source.COLUMNS) {
            throw Rule.RESULT_NEEDS_SOURCE
                    .at(origin, name, SourceValidator.phrase(source), result.text(), "Take an Emitter and return void.")
                    .refusal();
        }
    }
}
