package dev.colonnade.internal;

/** A user's type that a world can hold. Its constant is shared by all worlds, and never changes. */
public abstract class NamedType {
    final String name;
    final Class<?> javaClass;

    NamedType(String name, Class<?> javaClass) {
        this.name = name;
        this.javaClass = javaClass;
    }

    /** For a method that the first release generated in the class that users see, and so never calls on its type. */
    final IllegalStateException notGenerated() {
        return new IllegalStateException("The generated type of " + name + " lacks a method");
    }

    public final String name() {
        return name;
    }
}
