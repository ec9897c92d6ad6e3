package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system once for each value of a component that leaves an entity: by a removal, an add that replaces it, a
 * despawn, {@code clear()} or {@code close()}.
 *
 * <pre>{@code
 * @System
 * @OnRemove(Burning.class)
 * void hiss(Entity entity) { show(entity + " stops burning"); }
 * }</pre>
 *
 * <p>It runs right after the change lands, so the entity may be dead. Its component parameters hold the values from just
 * before. Loading and restoring a world do not run it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface OnRemove {
    /** The {@link Component} to watch. The processor requires it. */
    Class<?> value() default void.class;
}
