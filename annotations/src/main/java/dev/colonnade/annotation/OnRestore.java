package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs an instance system after each load or restore, once the {@link OnUnmatch} and {@link OnMatch} systems have run.
 *
 * <pre>{@code
 * @System
 * @OnRestore
 * void align(Entity entity, Sprite sprite, Position position) { actors.get(entity).moveTo(position); }
 * }</pre>
 *
 * <p>It runs once, or for each matching entity if it takes components. It may write only {@link Transient} fields.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface OnRestore {}
