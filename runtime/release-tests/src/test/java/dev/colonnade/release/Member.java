package dev.colonnade.release;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** A method, a constructor or a field, as the JVM names it. */
record Member(String name, String descriptor) {
    /** A member with the class that declares it, and the rest of its declaration. */
    record Declaration(
            String owner,
            Member member,
            int access,
            @Nullable String signature,
            List<String> exceptions) {
        boolean is(int flags) {
            return (access & flags) != 0;
        }
    }

    static Stream<Declaration> declaredBy(ClassNode type) {
        return Stream.concat(
                type.fields.stream()
                        .map(field -> new Declaration(
                                type.name,
                                new Member(field.name, field.desc),
                                field.access,
                                field.signature,
                                List.of())),
                type.methods.stream()
                        .map(method -> new Declaration(
                                type.name,
                                new Member(method.name, method.desc),
                                method.access,
                                method.signature,
                                method.exceptions)));
    }

    boolean isMethod() {
        return descriptor.startsWith("(");
    }

    boolean isConstructor() {
        return name.equals("<init>");
    }

    @Override
    public String toString() {
        return name + (isMethod() ? "" : ":") + descriptor;
    }
}
