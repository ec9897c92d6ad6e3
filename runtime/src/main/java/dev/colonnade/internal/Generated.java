package dev.colonnade.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a generated type. The processor reads it back to tell what a parameter such as {@code PositionMut} stands for,
 * and linters know the simple name. The JDK's own annotation would make modular users require {@code java.compiler}.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {
    /** The user's type that it was generated from. */
    Class<?> value();

    /** For a {@code Loops} class, the systems in source order, which class files do not keep reliably. */
    String[] systems() default {};

    /** Whether the user's type is a record that declares no canonical constructor and no accessor. */
    boolean plain() default false;

    /** For a type with {@code @Inline}, its methods in the processor's own form, in pieces that fit a class file. */
    String[] bodies() default {};

    /** The classes whose constants the bodies hold. Naming them makes Gradle write the loops again when one changes. */
    Class<?>[] constantsFrom() default {};
}
