package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Narrows a system to the entities on which any of the given components was added or written since the system last
 * visited them. A write counts even if the value is the same. The system's own write to the row that it is visiting
 * does not.
 *
 * <pre>{@code
 * @System
 * @Changed(Health.class)
 * void announce(Health health) { show(health.points() + " points left"); }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface Changed {
    /** The {@link Tracked} components, all of which an entity must have. */
    Class<?>[] value() default {};
}
