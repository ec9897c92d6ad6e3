package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The type of a field. */
public sealed interface TypeRef {
    /** Returns the type as a user would write it, with simple names. */
    String text();

    /** Returns every class that the type mentions. */
    List<ClassRef> classes();

    /** A primitive, by its keyword. */
    record Primitive(String text) implements TypeRef {
        @Override
        public List<ClassRef> classes() {
            return List.of();
        }
    }

    /** A class. It is raw if it is generic and has no arguments. {@code outer} is set where it has arguments itself. */
    record Named(
            ClassRef raw,
            List<TypeRef> arguments,
            boolean isEnum,
            boolean isGeneric,
            @Nullable Named outer) implements TypeRef {
        @Override
        public String text() {
            String listed = arguments.stream().map(TypeRef::text).collect(Collectors.joining(", ", "<", ">"));
            return (outer == null ? "" : outer.text() + ".") + raw.simpleName() + (arguments.isEmpty() ? "" : listed);
        }

        @Override
        public List<ClassRef> classes() {
            return Stream.concat(
                            Stream.of(raw),
                            Stream.concat(arguments.stream(), Stream.ofNullable(outer))
                                    .flatMap(part -> part.classes().stream()))
                    .toList();
        }
    }

    /** An array. */
    record Array(TypeRef element) implements TypeRef {
        /** Returns whether its class alone does not tell how its elements are saved. */
        public boolean isVague() {
            return element instanceof Array array
                    ? array.isVague()
                    : element instanceof Named named
                            && (named.isEnum() || !named.arguments().isEmpty());
        }

        @Override
        public String text() {
            return element.text() + "[]";
        }

        @Override
        public List<ClassRef> classes() {
            return element.classes();
        }
    }

    /** A wildcard, whose bound is a lower one if {@code isSuper}. */
    record Wildcard(@Nullable TypeRef bound, boolean isSuper) implements TypeRef {
        @Override
        public String text() {
            return bound == null ? "?" : (isSuper ? "? super " : "? extends ") + bound.text();
        }

        @Override
        public List<ClassRef> classes() {
            return bound == null ? List.of() : bound.classes();
        }
    }
}
