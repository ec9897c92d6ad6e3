package dev.colonnade.processor.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Element;

/** A system's parameters as they are declared, and the terms that they come to once its bundles are opened. */
public final class Signature {
    private final List<Parameter> declared;
    private final List<Term> terms = new ArrayList<>();
    private final IdentityHashMap<Term, Integer> positions = new IdentityHashMap<>();
    private final Map<ClassRef, Bundle> bundles = new LinkedHashMap<>();

    /** The positions of the terms that the system lists itself. */
    private final BitSet listed = new BitSet();

    /** Opens the bundles. A member's errors go to the origin of the parameter that leads to it. */
    public Signature(List<Parameter> declared, List<? extends Element> origins) {
        this.declared = declared;
        for (int i = 0; i < declared.size(); i++) {
            if (declared.get(i) instanceof Bundle bundle) {
                open(bundle, origins.get(i));
            } else {
                list((Term) declared.get(i));
            }
        }
    }

    public List<Parameter> declared() {
        return declared;
    }

    /** Returns what the system is given. A member that several routes reach is there once. */
    public List<Term> terms() {
        return Collections.unmodifiableList(terms);
    }

    /** Returns where a parameter or a member is among the {@link #terms}. */
    public int positionOf(Term term) {
        return Objects.requireNonNull(positions.get(term));
    }

    /** Returns its bundles, nested ones included. */
    public List<Bundle> bundles() {
        return List.copyOf(bundles.values());
    }

    private void list(Term term) {
        int member = find(term);
        listed.set(place(term, term, member >= 0 && !listed.get(member) ? member : -1));
    }

    private void open(Bundle bundle, Element origin) {
        if (bundles.putIfAbsent(bundle.type(), bundle) != null) {
            return;
        }
        for (Parameter member : bundle.members()) {
            if (member instanceof Term term) {
                String text = term.text() + " in " + bundle.name();
                Term given = new Term(term.role(), term.subject(), term.isOptional(), term.isGenerated(), text, origin);
                place(term, given, find(term));
            } else {
                open((Bundle) member, origin);
            }
        }
    }

    private int place(Term term, Term given, int known) {
        if (known < 0) {
            terms.add(given);
        }
        int position = known < 0 ? terms.size() - 1 : known;
        positions.put(term, position);
        return position;
    }

    /** Two queries of one view stay two, since each has a cursor of its own. */
    private int find(Term term) {
        for (int i = 0; i < terms.size() && term.role() != Role.QUERY; i++) {
            Term other = terms.get(i);
            if (other.role() == term.role()
                    && other.isOptional() == term.isOptional()
                    && Objects.equals(other.subject(), term.subject())) {
                return i;
            }
        }
        return -1;
    }
}
