package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a component that comes and goes apart from the entity's table, so that adding or removing it moves no row and
 * makes no table. Nothing else changes but the order of rows, and a save loads with or without the annotation.
 *
 * <pre>{@code
 * @Component @Sparse record Stunned(float seconds) {}
 * }</pre>
 *
 * <p>It cannot be part of an {@link Archetype} or be taken as columns. A column system may filter on it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER})
public @interface Sparse {}
