package dev.colonnade.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Target;
import dev.colonnade.processor.model.View;
import dev.colonnade.processor.model.When;
import dev.colonnade.processor.model.Words;
import dev.colonnade.processor.plan.Contract;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Words a system's contract for Javadoc. Unlike the lists that the schedule needs, it names all that the system is given:
 * a value that it both reads and writes, the time, random numbers.
 */
final class ContractText {
    private ContractText() {}

    static CodeBlock link(SystemMethod system) {
        return CodeBlock.of("{@link $T#$L}", TypeNames.of(system.owner()), system.methodName());
    }

    /** Returns a phrase such as "for each entity that has Position and lacks Sleeping". */
    static String calls(SystemMethod system) {
        When when = system.when();
        List<String> phrases = new ArrayList<>();
        phrases.add(
                switch (system.source()) {
                    case COLUMNS -> "for each range of rows" + matching(system);
                    case EVENTS -> "for each " + Contract.of(system).events().get(0);
                    case ENTITIES -> "for each entity" + matching(system);
                    case ONCE -> "once";
                });
        if (!when.changed().isEmpty()) {
            phrases.add("where " + list(names(when.changed()), "or") + " has changed");
        }
        if (system.has(Target.PARENT_ROW)) {
            phrases.add("parents first");
        }
        if (when.every() > 1) {
            phrases.add("in one of every " + when.every() + " calls of its phase");
        }
        if (when.everySeconds() > 0) {
            phrases.add("every " + when.everySeconds() + " seconds");
        }
        when.conditions().forEach(condition -> phrases.add("if {@code " + condition.methodName() + "} allows it"));
        when.listeners()
                .forEach(listener -> phrases.add(
                        switch (listener) {
                            case MATCH -> "when it starts to match";
                            case UNMATCH -> "when it stops matching";
                            case RESTORE -> "after a load or a restore";
                        }));
        if (system.flush()) {
            phrases.add("after queued changes have landed");
        }
        return String.join(", ", phrases);
    }

    /** Returns a sentence such as "Reads Position and Velocity; writes Position." */
    static String access(List<SystemMethod> systems) {
        List<Use> uses = systems.stream().flatMap(ContractText::uses).distinct().toList();
        List<String> clauses = new ArrayList<>();
        for (Verb verb : Verb.values()) {
            List<String> objects = uses.stream()
                    .filter(use -> use.verb() == verb)
                    .map(Use::object)
                    .toList();
            if (!objects.isEmpty()) {
                clauses.add(verb.word + " " + list(objects, "and"));
            }
        }
        systems.forEach(system -> clauses.addAll(Contract.of(system).changes()));
        if (systems.stream().anyMatch(SystemMethod::sortsRows)) {
            clauses.add("sorts the rows by the key that it returns");
        }
        if (systems.stream().anyMatch(system -> !system.isStatic())) {
            clauses.add("may call the world, as an instance system");
        }
        return clauses.isEmpty()
                ? "Reads and writes nothing in the world."
                : Words.capitalized(String.join("; ", clauses)) + ".";
    }

    private enum Verb {
        READS("reads"),
        WRITES("writes"),
        EMITS("emits"),
        DRAWS("draws");

        private final String word;

        Verb(String word) {
            this.word = word;
        }
    }

    private record Use(Verb verb, String object) {}

    private static Stream<Use> uses(SystemMethod system) {
        return Stream.concat(
                system.termsWithCondition().stream().flatMap(ContractText::uses),
                system.when().changed().stream()
                        .flatMap(component -> use("the change marks of " + component.name(), Verb.READS)));
    }

    private static Stream<Use> uses(Term term) {
        String name = term.subject() == null ? "" : term.declaration().name();
        String own = term.isOptional() ? name + " if present" : name;
        return switch (term.role()) {
            case VALUE, REF, COLUMNS -> use(own, Verb.READS);
            case MUT, WRITTEN_COLUMNS -> use(own, Verb.READS, Verb.WRITES);
            case RETURNS_COMPONENT -> use(own, Verb.WRITES);
            case ENTITY -> use("the entity's id", Verb.READS);
            case ROWS -> use("the rows' ids", Verb.READS);
            case PARENT -> Stream.concat(use("the parent's " + own, Verb.READS), use("the hierarchy", Verb.READS));
            case EVENT, EVENTS -> use(name + " events", Verb.READS);
            case EMITTER, RETURNS_EVENT -> use(name, Verb.EMITS);
            case RESOURCE -> use("the resource " + name, Verb.READS);
            case RESOURCE_MUT -> use("the resource " + name, Verb.READS, Verb.WRITES);
            case RETURNS_RESOURCE -> use("the resource " + name, Verb.WRITES);
            case SCRATCH -> use("the scratch " + name, Verb.READS);
            case WRITTEN_SCRATCH -> use("the scratch " + name, Verb.READS, Verb.WRITES);
            case TIME -> use("the time", Verb.READS);
            case RNG -> use("random numbers", Verb.DRAWS);
            case SCHEMA -> use("every component and resource", Verb.READS);
            case QUERY -> use(view((View) term.declaration()), Verb.READS);
            case LOOKUP -> use("any entity's " + name, Verb.READS);
            case MUTABLE_LOOKUP -> use("any entity's " + name, Verb.READS, Verb.WRITES);
            case INDEX -> use("the index of " + name, Verb.READS);
            case HIERARCHY -> use("the hierarchy", Verb.READS);
            case MUTABLE_HIERARCHY -> use("the hierarchy", Verb.READS, Verb.WRITES);
            case PENDING -> use("any entity's " + name + " as the queued changes will leave it", Verb.READS);
            case PENDING_DESPAWNS -> use("the pending despawns", Verb.READS);
            // The contract words its structural changes itself.
            case SPAWNER, DESPAWNER, CHANGES, COMMANDS, RETURNS_BOOLEAN, RETURNS_SORT_KEY -> Stream.empty();
        };
    }

    private static Stream<Use> use(String object, Verb... verbs) {
        return Stream.of(verbs).map(verb -> new Use(verb, object));
    }

    private static String view(View view) {
        List<String> shown =
                view.shown().stream().map(part -> part.data().name()).toList();
        return "the view " + view.name() + (shown.isEmpty() ? "" : " (" + String.join(", ", shown) + ")");
    }

    private static String matching(SystemMethod system) {
        Filter filter = system.filter();
        List<String> tests = new ArrayList<>();
        List<Data> with = new ArrayList<>(filter.with());
        for (When.Trigger trigger : system.when().triggers()) {
            tests.add((trigger.onAdd() ? "gains or replaces " : "loses or replaces ")
                    + trigger.component().name());
            with.remove(trigger.component());
        }
        List<Data> ofParent = system.terms(Target.PARENT_ROW).stream()
                .filter(term -> !term.isOptional())
                .map(Term::data)
                .toList();
        addTest(tests, "has ", with, "and");
        addTest(tests, "has ", filter.anyOf(), "or");
        addTest(tests, filter.without().size() == 1 ? "lacks " : "has none of ", filter.without(), "and");
        addTest(tests, "has a parent with ", ofParent, "and");
        return tests.isEmpty() ? "" : " that " + String.join(", and ", tests);
    }

    private static void addTest(List<String> tests, String verb, List<Data> components, String conjunction) {
        if (!components.isEmpty()) {
            tests.add(verb + list(names(components), conjunction));
        }
    }

    private static List<String> names(List<Data> components) {
        return components.stream().map(Data::name).toList();
    }

    private static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }
}
