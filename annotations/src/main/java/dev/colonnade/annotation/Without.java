package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Narrows a system or a {@link View} to the entities that have none of the given components.
 *
 * <pre>{@code
 * @System
 * @Without(Burning.class)
 * static Health heal(Health health) { return new Health(health.points() + 1); }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface Without {
    /** The {@link Component} records that an entity must not have. */
    Class<?>[] value() default {};
}
