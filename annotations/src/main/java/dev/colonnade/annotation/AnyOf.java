package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Narrows a system or a {@link View} to the entities that have at least one of the given components.
 *
 * <pre>{@code
 * @System
 * @AnyOf({Burning.class, Frozen.class})
 * static Health suffer(Health health) { return new Health(health.points() - 1); }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface AnyOf {
    /** The {@link Component} records of which an entity must have one or more. */
    Class<?>[] value() default {};
}
