package dev.colonnade.annotation;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system when a component arrives on an entity, by a spawn or an add, rather than in a phase.
 *
 * <pre>{@code
 * @System
 * @OnAdd(Burning.class)
 * void crackle(Entity entity) { show(entity + " catches fire"); }
 * }</pre>
 *
 * <p>It runs right after the change lands. Its component parameters hold the values from that moment; it writes through
 * a {@code MutableLookup} or {@code Changes}. Loading and restoring a world do not run it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER})
public @interface OnAdd {
    /** The {@link Component} to watch. The processor requires it. */
    Class<?> value() default void.class;
}
