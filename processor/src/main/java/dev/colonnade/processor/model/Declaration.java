package dev.colonnade.processor.model;

import java.util.List;
import javax.lang.model.element.Element;

/** A user's annotated type. */
public sealed interface Declaration permits Data, Archetype, View, Scratch, Bundle, World {
    Kind kind();

    ClassRef type();

    /** Returns the simple name, or the one that the annotation gives. */
    String name();

    Element origin();

    /** Returns what the names of its generated classes end in. */
    default List<String> suffixes() {
        return kind().suffixes();
    }

    default ClassRef generated(String suffix) {
        return type().sibling(name() + suffix);
    }

    /** Returns the generated class that holds its fingerprint, and its {@code TYPE} if it has one. */
    default ClassRef stamp() {
        return generated(kind().suffixes().get(0));
    }

    /** Returns the declarations that a world must hold in order to hold this one. */
    default List<Data> components() {
        return List.of();
    }
}
