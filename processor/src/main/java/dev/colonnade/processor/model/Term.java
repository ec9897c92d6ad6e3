package dev.colonnade.processor.model;

import java.util.Objects;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * A system's parameter or result.
 *
 * @param subject the declaration that it is about, if any
 * @param isGenerated whether a lookup is declared as its generated class rather than the interface
 * @param text its type as the user wrote it
 */
public record Term(
        Role role, @Nullable Declaration subject, boolean isOptional, boolean isGenerated, String text, Element origin)
        implements Parameter {
    /** Returns the subject of a role that has one. */
    public Declaration declaration() {
        return Objects.requireNonNull(subject);
    }

    /** Returns the subject of a role that is about a component, a resource or an event. */
    public Data data() {
        return (Data) declaration();
    }

    /** Returns the name that the user gave it, or its bundle. */
    public String name() {
        return origin.getSimpleName().toString();
    }

    /** Returns its text for a message. Libraries record the text, in which a generated lookup is only {@code ById}. */
    public String fullText() {
        if (!isGenerated || role.target() != Traits.Target.ANY_ROW || role == Role.QUERY) {
            return text;
        }
        return declaration().name() + (role.effect().writes() ? "Mut." : "Ref.") + text;
    }

    /** Returns whether its loop builds the record from arrays, or takes it apart into them. */
    public boolean isUnpacked() {
        return role.target() == Traits.Target.OWN_ROW_COPY;
    }

    /** Returns whether it is a component of the system's own rows. */
    public boolean isRowComponent() {
        return role.target().isOwnRow();
    }
}
