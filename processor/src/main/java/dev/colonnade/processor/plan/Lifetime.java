package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Bundle;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Source;
import dev.colonnade.processor.model.SystemMethod;
import dev.colonnade.processor.model.Term;

/** How long an argument serves, from the longest. */
public enum Lifetime {
    /** The lane keeps it, so even a lifecycle system, whose loop has one row, allocates nothing. */
    LANE,
    LOOP,
    ROW;

    /** Returns that of a bundle's most short-lived member. */
    public static Lifetime of(SystemMethod system, Bundle bundle) {
        return bundle.opened().terms().stream().map(term -> of(system, term)).reduce(LANE, Lifetime::atMost);
    }

    /** Returns whether a parameter is the value of a resource that the system also writes. */
    public static boolean changesFromRowToRow(SystemMethod system, Term term) {
        return term.role() == Role.RESOURCE
                && system.terms(Role.RESOURCE_MUT).stream()
                        .anyMatch(mut -> mut.data().equals(term.data()));
    }

    /** Returns the shorter of the two. */
    public Lifetime atMost(Lifetime other) {
        return compareTo(other) > 0 ? this : other;
    }

    private static Lifetime of(SystemMethod system, Term term) {
        if (term.role().source() != Source.ONCE || changesFromRowToRow(system, term)) {
            return ROW;
        }
        return term.role() == Role.RESOURCE || term.role() == Role.RNG ? LOOP : LANE;
    }
}
