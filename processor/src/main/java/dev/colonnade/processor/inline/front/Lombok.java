package dev.colonnade.processor.inline.front;

import dev.colonnade.processor.read.Mirrors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What Lombok's annotations on a class will do to its members, which the elements may not show until a later round. */
final class Lombok {
    private Lombok() {}

    static boolean makesStatic(Element member) {
        return Mirrors.has(Members.ownerOf(member), "lombok.experimental.UtilityClass");
    }

    /** A field that is wrongly taken for private costs only a call. */
    static boolean mayMakePrivate(Element member) {
        TypeElement owner = Members.ownerOf(member);
        return member.getKind().isField()
                && !member.getModifiers().contains(Modifier.STATIC)
                && (Mirrors.has(owner, "lombok.Value") || Mirrors.has(owner, "lombok.experimental.FieldDefaults"));
    }

    /** An extension method takes the place of a real one of the same name. */
    static boolean redirectsCallsIn(TypeElement type) {
        return Mirrors.has(type, "lombok.experimental.ExtensionMethod")
                || (type.getEnclosingElement() instanceof TypeElement outer && redirectsCallsIn(outer));
    }
}
