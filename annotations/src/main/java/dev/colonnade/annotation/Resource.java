package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a value of which each world holds exactly one. The world's builder must be given the first
 * value.
 *
 * <pre>{@code
 * @Resource record Totals(int hits) {}
 *
 * @System
 * static void count(Hit hit, TotalsMut totals) { totals.hits(totals.hits() + 1); }
 * }</pre>
 *
 * <p>A system reads a resource {@code Totals} by taking it as a parameter, and writes it through the generated
 * {@code TotalsMut}. A system that runs once per call of its phase may return the new value instead.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Resource {
    /** Replaces the record's simple name in generated names, to settle a clash. */
    String name() default "";
}
