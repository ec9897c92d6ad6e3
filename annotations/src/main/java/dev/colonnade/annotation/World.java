package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface as the root of a world. For {@code Sim}, the processor generates {@code SimWorld},
 * {@code SimEntity} and the enum {@code SimSystem} in the same package.
 *
 * <pre>{@code
 * @World(systems = Motion.class, archetypes = Ship.class)
 * interface Sim {}
 * }</pre>
 *
 * <p>A world holds what it lists, and whatever its systems, archetypes and views reach.
 *
 * <p>A world interface that extends another gets all of its parent, then its own systems, and its generated world
 * is a subtype of the parent's. Tests can add checks this way that the production program does not contain.
 *
 * <p>Box2D has a {@code World} too. Declare the interface in a file of its own, or write this annotation in full, as
 * {@code @dev.colonnade.annotation.World}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface World {
    /** The classes whose systems make up the phase {@code tick}. They run as listed, each in source order. */
    Class<?>[] systems() default {};

    /**
     * The {@link Archetype} records. Their tables are visited as listed, before any undeclared table. The world has a
     * {@code spawn} method only for these, and for those that a system takes a {@code Spawner} of.
     */
    Class<?>[] archetypes() default {};

    /** {@link Component} records to hold even if nothing else reaches them. */
    Class<?>[] components() default {};

    /** {@link Event} records to hold even if no system reaches them. */
    Class<?>[] events() default {};

    /** {@link View} records to hold even if no system reaches them. */
    Class<?>[] views() default {};

    /** {@link Resource} records to hold even if no system reaches them. */
    Class<?>[] resources() default {};

    /** The phases other than {@code tick}. */
    Phase[] phases() default {};

    /** Replaces the interface's simple name in generated names, to settle a clash. */
    String name() default "";
}
