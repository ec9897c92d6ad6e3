package dev.colonnade.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @System}.
 *
 * @param name the method's name, or the one that the annotation gives
 * @param isInline whether it is static, and it or a class around it has {@code @Inline}
 * @param result null for {@code void}
 * @param annotated the filter that its annotations spell out or imply
 */
public record SystemMethod(
        ClassRef owner,
        String methodName,
        String name,
        boolean isStatic,
        boolean isInline,
        boolean flush,
        boolean despawns,
        boolean sortsRows,
        Signature signature,
        @Nullable Term result,
        Filter annotated,
        When when,
        Element origin) {

    public String fullName() {
        return owner.simpleName() + "." + name;
    }

    /** Returns what it is given, with the members of each bundle in that bundle's place. */
    public List<Term> parameters() {
        return signature.terms();
    }

    /** Returns its name and signature, which a {@code Loops} class records in source order. */
    public String outline() {
        return name
                + parameters().stream().map(Term::text).collect(Collectors.joining(", ", "(", ")"))
                + (result == null ? "" : " " + result.text());
    }

    /** Returns the parameters, then the result. */
    public List<Term> terms() {
        return Stream.concat(parameters().stream(), Stream.ofNullable(result)).toList();
    }

    /** Returns its terms, then the parameters of its {@code @RunIf} methods. */
    public List<Term> termsWithCondition() {
        return Stream.concat(terms().stream(), when.conditionTerms().stream()).toList();
    }

    public List<Term> terms(Role role) {
        return terms().stream().filter(term -> term.role() == role).toList();
    }

    public List<Term> terms(Traits.Target target) {
        return terms().stream().filter(term -> term.role().target() == target).toList();
    }

    public boolean has(Role role) {
        return !terms(role).isEmpty();
    }

    public boolean has(Traits.Target target) {
        return !terms(target).isEmpty();
    }

    public boolean has(Traits.Queueing queueing) {
        return terms().stream().anyMatch(term -> term.role().queueing() == queueing);
    }

    public Source source() {
        for (Term term : terms()) {
            if (term.role().source() != Source.ONCE) {
                return term.role().source();
            }
        }
        return annotated.mentioned().isEmpty() ? Source.ONCE : Source.ENTITIES;
    }

    /** Returns which entities it covers. */
    public Filter filter() {
        return annotated.requiring(terms().stream()
                .filter(term -> term.isRowComponent() && !term.isOptional())
                .map(Term::data)
                .toList());
    }

    /** Returns the components whose columns its loop takes, in the order of the loop's parameters. */
    public List<Data> rowComponents() {
        return terms().stream()
                .filter(Term::isRowComponent)
                .map(Term::data)
                .distinct()
                .toList();
    }

    /** Returns every declaration that a world must hold to run it. */
    public List<Declaration> reached() {
        List<Declaration> reached = new ArrayList<>();
        for (Term term : termsWithCondition()) {
            if (term.subject() != null) {
                reached.add(term.subject());
                reached.addAll(term.subject().components());
            }
        }
        reached.addAll(annotated.mentioned());
        return reached;
    }
}
