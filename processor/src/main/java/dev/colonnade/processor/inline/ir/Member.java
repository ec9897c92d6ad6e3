package dev.colonnade.processor.inline.ir;

import dev.colonnade.processor.model.ClassRef;
import java.util.List;

/**
 * A method, constructor or field.
 *
 * @param key what tells it from all others
 * @param access protected counts as package access, since generated code extends no class of the user's
 */
public record Member(ClassRef owner, String name, String key, ClassRef.Access access, Binding binding, Lookup lookup) {
    public static final String CONSTRUCTOR = "<init>";
    public static final String INITIALISER = "<clinit>";

    /** How a call finds its code. */
    public enum Binding {
        STATIC,
        /** On an object, and no subclass can override it. */
        FINAL,
        VIRTUAL
    }

    /** How much of a call the compiler needs to see in order to find the same method again. */
    public enum Lookup {
        BY_NAME,
        BY_ARGUMENTS,
        /** A generic method, whose type arguments may also follow from where its result goes. */
        BY_CONTEXT
    }

    /** Returns a public instance method of the library's or of generated code. */
    public static Member method(ClassRef owner, String name) {
        return new Member(owner, name, "", ClassRef.Access.PUBLIC, Binding.VIRTUAL, Lookup.BY_NAME);
    }

    /** Likewise, for a static method or field. */
    public static Member staticOf(ClassRef owner, String name) {
        return new Member(owner, name, "", ClassRef.Access.PUBLIC, Binding.STATIC, Lookup.BY_NAME);
    }

    /** Returns a record's accessor. */
    public static Member accessor(ClassRef record, String name) {
        return new Member(
                record, name, key(record, name, List.of()), ClassRef.Access.PUBLIC, Binding.FINAL, Lookup.BY_NAME);
    }

    public static String key(ClassRef owner, String name, List<String> erasedParameters) {
        return owner.qualifiedName() + "#" + name + "(" + String.join(",", erasedParameters) + ")";
    }

    public Member withKey(String other) {
        return new Member(owner, name, other, access, binding, lookup);
    }

    public boolean isStatic() {
        return binding == Binding.STATIC;
    }

    /** Returns whether it is a method of that name in {@code Math} or {@code StrictMath}. */
    public boolean isMath(String method) {
        return name.equals(method)
                && owner.packageName().equals("java.lang")
                && owner.simpleName().endsWith("Math");
    }

    /** Returns its name for a message. */
    public String text() {
        return name.equals(CONSTRUCTOR) ? "the constructor of " + owner.simpleName() : owner.simpleName() + "." + name;
    }
}
