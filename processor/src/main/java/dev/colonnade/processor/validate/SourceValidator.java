package dev.colonnade.processor.validate;

import dev.colonnade.processor.diagnostic.Refusal;
import dev.colonnade.processor.diagnostic.Rule;
import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;
import dev.colonnade.processor.model.Traits.Target;
import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Checks that the terms of a system or a bundle agree on what it is called for. */
final class SourceValidator {
    private SourceValidator() {}

    /** Refuses a bundle that no system could take, so that the error is not repeated on each that does. */
    static void validate(Bundle bundle) {
        List<Term> terms = bundle.opened().terms();
        requireOne(bundle.name(), terms);
        requireRngFits(bundle.name(), terms);
    }

    static void requireOne(SystemMethod system, String name) {
        Term first = requireOne(name, system.terms());
        if (first != null
                && first.role() == Role.EVENT
                && !system.annotated().mentioned().isEmpty()) {
            throw mixed(name, first, "its @With, @Without, @AnyOf or @Changed", Source.ENTITIES, system.origin());
        }
    }

    /** Returns the first term that asks for a source, if any does. */
    private static @Nullable Term requireOne(String name, List<Term> terms) {
        Term first = null;
        for (Term term : terms) {
            Source source = term.role().source();
            if (source == Source.ONCE) {
                continue;
            }
            if (first == null) {
                first = term;
            } else if (source != first.role().source() || source == Source.EVENTS) {
                throw mixed(name, first, term.text(), source, term.origin());
            }
        }
        return first;
    }

    static void requireRngFits(String name, List<Term> terms) {
        if (terms.stream().noneMatch(term -> term.role().source() == Source.COLUMNS)) {
            return;
        }
        for (Term term : terms) {
            if (term.role().target() == Target.RANDOM) {
                throw Rule.RNG_IN_COLUMNS.at(term.origin(), name).refusal();
            }
        }
    }

    static String phrase(Source source) {
        return switch (source) {
            case COLUMNS -> "once per range of rows";
            case EVENTS -> "once per event";
            case ENTITIES -> "once per entity";
            case ONCE -> "once per call";
        };
    }

    private static Refusal mixed(String name, Term first, String second, Source secondSource, Element origin) {
        Source firstSource = first.role().source();
        String advice = firstSource == Source.EVENTS || secondSource == Source.EVENTS
                ? "Keep one, and reach the other through Events, a Lookup or a Query."
                : "Take every component as Columns, with ids from Rows, or take none as Columns.";
        return Rule.MIXED_SOURCES
                .at(origin, name, first.text(), phrase(firstSource), second, phrase(secondSource), advice)
                .refusal();
    }
}
