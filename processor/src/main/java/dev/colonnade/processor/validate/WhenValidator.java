package dev.colonnade.processor.validate;

import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Data;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Placement;
import dev.colonnade.processor.model.When;

/** Checks that what limits a system's calls fits its signature. */
final class WhenValidator {
    private WhenValidator() {}

    static void validate(SystemMethod system, String name) {
        When when = system.when();
        if (when.every() < 1) {
            throw Rule.BAD_EVERY.at(system.origin(), name, when.every()).refusal();
        }
        for (Data component : when.changed()) {
            if (!component.isTracked()) {
                throw Rule.NOT_TRACKED
                        .at(system.origin(), name, component.type().simpleName())
                        .refusal();
            }
        }
        if (when.isLifecycle()) {
            validateLifecycle(system, name + " is an " + when.triggers().get(0).annotation() + " system");
        }
    }

    private static void validateLifecycle(SystemMethod system, String subject) {
        When when = system.when();
        if (when.triggers().size() > 1) {
            throw Rule.BAD_LIFECYCLE
                    .at(system.origin(), subject, "also be @OnRemove", "Split it into two systems.")
                    .refusal();
        }
        if (system.flush()
                || when.every() > 1
                || when.condition() != null
                || !when.changed().isEmpty()) {
            throw Rule.BAD_LIFECYCLE
                    .at(
                            system.origin(),
                            subject,
                            "have flush, every, @RunIf or @Changed",
                            "Remove that: it runs for every change.")
                    .refusal();
        }
        for (Term term : system.terms()) {
            if (term.role().placement() != Placement.ANY_SYSTEM || term.isOptional()) {
                String what = (term.equals(system.result()) ? "return " : "take ") + term.text();
                String fix =
                        "Take components as plain values, and reach the rest through a Lookup, a MutableLookup or Changes.";
                throw Rule.BAD_LIFECYCLE.at(term.origin(), subject, what, fix).refusal();
            }
        }
    }
}
