package dev.colonnade.processor.validate;

import dev.colonnade.processor.diagnostic.Refusal;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.Kind;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Placement;
import dev.colonnade.processor.model.When;
import javax.lang.model.element.Element;

/** Checks that what limits a system's calls fits its signature. */
final class WhenValidator {
    private WhenValidator() {}

    static void validate(SystemMethod system, String name) {
        When when = system.when();
        if (when.every() < 1) {
            throw Rule.BAD_EVERY.at(system.origin(), name, when.every()).refusal();
        }
        validatePeriod(system, name);
        for (Data component : when.changed()) {
            if (!component.isTracked()) {
                throw Rule.NOT_TRACKED
                        .at(system.origin(), name, component.type().simpleName())
                        .refusal();
            }
        }
        if (when.isLifecycle()) {
            String subject = name + " is an " + when.lifecycleAnnotations().get(0) + " system";
            validateLifecycle(system, subject);
            when.listeners().forEach(listener -> validateListener(system, listener, subject));
        }
    }

    private static void validatePeriod(SystemMethod system, String name) {
        double seconds = system.when().everySeconds();
        if (seconds < 0 || !Double.isFinite(seconds)) {
            throw Rule.BAD_PERIOD
                    .at(system.origin(), name, seconds, "which is no span of time. Use a finite number above 0")
                    .refusal();
        }
        if (seconds > 0 && system.when().every() > 1) {
            throw Rule.BAD_PERIOD
                    .at(system.origin(), name, seconds, "and also counts calls with every. Keep one")
                    .refusal();
        }
    }

    private static void validateLifecycle(SystemMethod system, String subject) {
        When when = system.when();
        if (when.lifecycleAnnotations().size() > 1) {
            throw refusal(
                    system.origin(),
                    subject,
                    "also be " + when.lifecycleAnnotations().get(1),
                    "Split it into two systems.");
        }
        if (system.flush() || when.skipsCalls() || !when.changed().isEmpty()) {
            throw refusal(
                    system.origin(),
                    subject,
                    "have flush, every, everySeconds, @RunIf or @Changed",
                    "Remove that: it runs for every change.");
        }
        for (Term term : system.terms()) {
            if (!fits(term, when)) {
                String what = (term.equals(system.result()) ? "return " : "take ") + term.text();
                throw refusal(term.origin(), subject, what, advice(term));
            }
        }
    }

    private static boolean fits(Term term, When when) {
        if (term.role().placement() == Placement.ANY_SYSTEM) {
            return !term.isOptional() || !when.listeners().isEmpty();
        }
        // These run on the entity's own row, where the others get a copy.
        boolean isLive = when.listeners().contains(When.Listener.MATCH)
                || when.listeners().contains(When.Listener.RESTORE);
        return isLive && term.isRowComponent() && term.role().source() == Source.ENTITIES;
    }

    private static String advice(Term term) {
        if (term.role() == Role.PENDING_DESPAWNS) {
            return "Ask a Pending of one of the entity's components instead.";
        }
        if (term.subject() instanceof Data data && data.kind() == Kind.EVENT) {
            return "Read events in a system of a phase.";
        }
        return "Take components as plain values, and reach the rest through a Lookup, a MutableLookup or Changes.";
    }

    private static void validateListener(SystemMethod system, When.Listener listener, String subject) {
        if (listener != When.Listener.RESTORE && system.source() != Source.ENTITIES) {
            throw refusal(
                    system.origin(),
                    subject,
                    "do without entities to match",
                    "Take a component or Entity, or add @With.");
        }
        if (listener == When.Listener.RESTORE && system.isStatic()) {
            throw refusal(
                    system.origin(),
                    subject,
                    "be static",
                    "Remove static: a restore gives exactly the saved state, and tells only the code outside it.");
        }
    }

    private static Refusal refusal(Element origin, String subject, String what, String fix) {
        return Rule.BAD_LIFECYCLE.at(origin, subject, what, fix).refusal();
    }
}
