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
 * <pre>{@code
 * @System
 * @Despawns
 * static boolean die(Health health) {
 *     return health.points() <= 0;
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface Despawns {}
