package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a system that returns {@code boolean} as a filter: {@code true} despawns the entity of the row. The
 * despawn is queued, and lands with the other pending changes.
 *
 * <pre>
 * &#64;System
 * &#64;Despawns
 * static boolean starve(Energy energy) {
 *     return energy.value() &lt;= 0;
 * }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface Despawns {}
